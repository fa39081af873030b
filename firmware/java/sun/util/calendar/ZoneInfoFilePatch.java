package sun.util.calendar;

import java.time.zone.ZoneRulesProvider;

final class ZoneInfoFilePatch {
    /** Null leaves "GMT+2" and its like to the caller, who would silently take GMT for the rest. */
    public static ZoneInfo getZoneInfo(String id) {
        if (id.startsWith("GMT+") || id.startsWith("GMT-")) return null;
        ZoneRulesProvider.checkAvailable(id);
        return new ZoneInfo(id, 0);
    }
}
