package sun.util.locale.provider;

import cortado.UnsupportedError;
import java.util.Locale;
import java.util.TimeZone;

/** The English names of the two zones that have any. */
public final class TimeZoneNameUtility {
    private TimeZoneNameUtility() {}

    /** Null for a bare offset, which is its own name. */
    public static String retrieveDisplayName(
            String id, boolean isSummer, int style, Locale locale) {
        if (id.startsWith("Etc/")) id = id.substring("Etc/".length());
        if (!id.equals("UTC") && !id.equals("GMT")) return null;
        if (style == TimeZone.SHORT) return id;
        if (!locale.getLanguage().equals("en")) {
            throw new UnsupportedError("Cortado names time zones in English only");
        }
        return id.equals("UTC") ? "Coordinated Universal Time" : "Greenwich Mean Time";
    }

    public static String retrieveGenericDisplayName(String id, int style, Locale locale) {
        return retrieveDisplayName(id, false, style, locale);
    }

    /** The ID, and then the long and the short name for winter, summer and the whole year. */
    public static String[] retrieveDisplayNames(String id, Locale locale) {
        String name = retrieveDisplayName(id, false, TimeZone.LONG, locale);
        String brief = retrieveDisplayName(id, false, TimeZone.SHORT, locale);
        return name == null ? null : new String[] {id, name, brief, name, brief, name, brief};
    }

    public static String explicitDstOffset(String id) {
        return null;
    }

    public static String[][] getZoneStrings(Locale locale) {
        return new String[][] {
            retrieveDisplayNames("UTC", locale), retrieveDisplayNames("GMT", locale),
        };
    }
}
