package java.text;

import java.util.TimeZone;
import sun.util.locale.provider.TimeZoneNameUtility;

final class SimpleDateFormatPatch {
    private DateFormatSymbols formatData;

    private native int matchZoneString(String text, int start, String[] names);

    /** Only UTC and GMT are read. They have no summer time, so a name says nothing but the zone. */
    private int subParseZoneString(String text, int start, CalendarBuilder builder) {
        for (String[] names : formatData.getZoneStringsWrapper()) {
            int found = matchZoneString(text, start, names);
            if (found < 0) continue;
            ((DateFormat) (Object) this).setTimeZone(TimeZone.getTimeZone(names[0]));
            return start + names[found].length();
        }
        TimeZoneNameUtility.refuseWord(text, start);
        return -start;
    }
}
