import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.TimeZone;

/** Regions, their summer time and their names, on days long past, whose rules cannot change. */
public class TimeZones {
    public static void main(String[] args) {
        ZonedDateTime inTheGap = LocalDateTime.of(2021, 3, 14, 2, 30).atZone(ZoneId.of("America/New_York"));
        ZonedDateTime dayBefore = inTheGap.minusDays(1);
        System.out.println(inTheGap + " " + Duration.between(dayBefore, inTheGap));
        DateTimeFormatter named = DateTimeFormatter.ofPattern("HH:mm z, zzzz");
        for (String id : new String[] {"America/Chicago", "Asia/Kolkata", "Europe/London"}) {
            System.out.println(inTheGap.withZoneSameInstant(ZoneId.of(id)).format(named));
        }
        System.out.println(ZonedDateTime.parse("2020-01-01T00:00+01:00[Europe/Paris]").plusMonths(6));
        try {
            ZoneId.of("Mars/Olympus");
        } catch (DateTimeException e) {
            System.out.println(e);
        }

        SimpleDateFormat shortest = new SimpleDateFormat();
        shortest.setTimeZone(TimeZone.getTimeZone("PST"));
        System.out.println(shortest.format(Date.from(inTheGap.toInstant())));
        System.out.println(TimeZone.getTimeZone("no such zone").getID() + " " + Date.class.getPackage());
    }
}
