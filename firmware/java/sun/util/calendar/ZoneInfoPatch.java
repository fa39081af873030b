package sun.util.calendar;

import java.util.TimeZone;

final class ZoneInfoPatch {
    /** Most programs need only these two, and then need not wait for the database to be read. */
    public static TimeZone getTimeZone(String id) {
        if ("UTC".equals(id) || "GMT".equals(id)) return new ZoneInfo(id, 0);
        return ZoneInfoFile.getZoneInfo(id);
    }
}
