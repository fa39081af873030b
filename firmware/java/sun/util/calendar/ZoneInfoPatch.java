package sun.util.calendar;

import java.util.TimeZone;

final class ZoneInfoPatch {
    /** Most programs need only UTC and offsets, and then do not wait for the database to be read. */
    public static TimeZone getTimeZone(String id) {
        if (id.equals("UTC") || id.equals("GMT")) return new ZoneInfo(id, 0);
        if (id.startsWith("GMT+") || id.startsWith("GMT-")) return null; // The caller parses these.
        return ZoneInfoFile.getZoneInfo(id);
    }
}
