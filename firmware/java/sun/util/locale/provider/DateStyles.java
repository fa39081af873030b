package sun.util.locale.provider;

import java.text.DateFormat;
import java.util.Locale;

/** The patterns of the four date and time styles, from DateFormat.FULL to SHORT. */
public final class DateStyles {
    public static final int ABSENT = -1;

    private static final String[] DATES = {"EEEE, MMMM d, y", "MMMM d, y", "MMM d, y", "M/d/yy"};
    private static final String[] TIMES = {"h:mm:ss a zzzz", "h:mm:ss a z", "h:mm:ss a", "h:mm a"};

    private DateStyles() {}

    public static String pattern(int date, int time, Locale locale) {
        if (!CalendarDataUtility.isAmerican(locale)) {
            throw CalendarDataUtility.unsupported("date styles", locale);
        }
        if (date == ABSENT) return TIMES[time];
        if (time == ABSENT) return DATES[date];
        boolean areBothLong = Math.max(date, time) <= DateFormat.LONG;
        return DATES[date] + (areBothLong ? " 'at' " : ", ") + TIMES[time];
    }
}
