import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.util.*;

/** Date, Calendar and SimpleDateFormat, in UTC and at fixed offsets. */
public class OldDates {
    public static void main(String[] args) throws ParseException {
        Date date = new Date(1_700_000_000_123L);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        System.out.println(date + " " + date.toInstant() + " " + new Date(-20_000_000_000_000L));

        SimpleDateFormat format = new SimpleDateFormat("EEEE, d MMM yyyy G hh:mm:ss.SSS a z (zzzz) XXX 'week' w");
        System.out.println(format.format(date));
        format.setTimeZone(TimeZone.getTimeZone("GMT+5:30"));
        System.out.println(format.format(date));
        System.out.println(new SimpleDateFormat("MMMM d, yyyy HH:mm").parse("March 1, 2020 08:15").getTime());

        for (Locale locale : new Locale[] {Locale.US, Locale.ROOT, Locale.GERMAN, Locale.GERMANY, Locale.UK,
                Locale.FRANCE, Locale.ITALY, Locale.JAPAN, Locale.KOREA, Locale.CANADA}) {
            Calendar calendar = Calendar.getInstance(locale);
            calendar.setTime(date);
            calendar.add(Calendar.DAY_OF_MONTH, 47);
            System.out.println(locale + " " + calendar.getTime() + " " + calendar.get(Calendar.WEEK_OF_YEAR)
                    + " " + calendar.getFirstDayOfWeek() + " " + calendar.getMinimalDaysInFirstWeek());
        }
        Calendar leap = new GregorianCalendar(2024, Calendar.FEBRUARY, 1);
        System.out.println(leap.getActualMaximum(Calendar.DATE) + " "
                + leap.getDisplayName(Calendar.MONTH, Calendar.LONG, Locale.US));
    }
}
