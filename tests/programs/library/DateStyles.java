import java.text.DateFormat;
import java.text.SimpleDateFormat;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Date;
import java.util.List;
import java.util.Locale;

/** Dates in a format string, in the standard styles, and in the other English locales. */
public class DateStyles {
    public static void main(String[] args) {
        ZonedDateTime time = ZonedDateTime.of(2024, 9, 4, 15, 7, 9, 0, ZoneId.of("Etc/UTC"));
        Date date = Date.from(time.toInstant());
        System.out.printf("%tc, %<tB %<te, %tF %<tr%n", date, time);
        for (FormatStyle style : FormatStyle.values()) {
            System.out.println(time.format(DateTimeFormatter.ofLocalizedDateTime(style)));
            System.out.println(
                    DateFormat.getDateTimeInstance(DateFormat.LONG, style.ordinal()).format(date));
        }
        for (Locale locale : List.of(Locale.ROOT, Locale.UK, Locale.US)) {
            String pattern = "MMM MMMM E EEEE a";
            System.out.println(new SimpleDateFormat("G " + pattern, locale).format(date));
            System.out.println(
                    time.format(DateTimeFormatter.ofPattern("MMMMM EEEEE " + pattern, locale)));
        }
    }
}
