package java.time.format;

import cortado.UnsupportedError;
import java.time.chrono.Chronology;
import java.time.chrono.IsoChronology;
import java.util.Locale;
import sun.util.locale.provider.DateStyles;

final class DateTimeFormatterBuilderPatch {
    private static native int convertStyle(FormatStyle style);

    public static String getLocalizedDateTimePattern(
            FormatStyle date, FormatStyle time, Chronology calendar, Locale locale) {
        if (date == null && time == null) {
            throw new IllegalArgumentException("Either dateStyle or timeStyle must be non-null");
        }
        if (!calendar.equals(IsoChronology.INSTANCE)) {
            throw new UnsupportedError("Cortado has no date styles for the calendar " + calendar);
        }
        return DateStyles.pattern(convertStyle(date), convertStyle(time), locale);
    }
}
