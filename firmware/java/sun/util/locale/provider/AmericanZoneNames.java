package sun.util.locale.provider;

import java.util.ResourceBundle;
import java.util.TimeZone;
import sun.util.cldr.CLDRBaseLocaleDataMetaInfo;

/** The zones' names for en_US: those of the JDK's CLDR table, and its older table's for the gaps. */
final class AmericanZoneNames {
    private static final ResourceBundle NEWER = new sun.util.resources.cldr.TimeZoneNames_en();
    private static final ResourceBundle OLDER = new sun.util.resources.TimeZoneNames();
    private static final ResourceBundle ROOT = new sun.util.resources.cldr.TimeZoneNames();

    private AmericanZoneNames() {}

    /** Null for a zone whose names the JDK makes up by further rules. */
    static String[] of(String id) {
        String key = NEWER.containsKey(id) ? id : canonical(id);
        if (!NEWER.containsKey(key) || !OLDER.containsKey(id)
                || TimeZone.getTimeZone(id).toZoneId().getRules().isFixedOffset()) {
            return null;
        }
        String[] names = NEWER.getStringArray(key).clone();
        names[0] = id;
        for (int i = 1; i < names.length; i++) {
            if (names[i].isEmpty()) names[i] = OLDER.getStringArray(id)[i];
        }
        return names;
    }

    static String summerOffset(String id) {
        String key = "metazone.dstoffset." + canonical(id);
        return ROOT.containsKey(key) ? ROOT.getString(key) : null;
    }

    private static String canonical(String id) {
        return new CLDRBaseLocaleDataMetaInfo().tzCanonicalIDs().getOrDefault(id, id);
    }
}
