import java.time.*;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;

/** java.time with fixed offsets: arithmetic, text and parsing. */
public class Calendars {
    public static void main(String[] args) {
        LocalDate date = LocalDate.of(2024, Month.FEBRUARY, 29);
        LocalDateTime moment = date.atTime(13, 5, 9, 120_000_000);
        Instant instant = moment.toInstant(ZoneOffset.ofHours(2));
        System.out.println(date.plusYears(1) + " " + date.getDayOfWeek() + " " + moment + " " + instant);
        System.out.println(Instant.EPOCH + " " + Instant.MIN + " " + Instant.ofEpochSecond(-1, 1));
        System.out.println(Duration.between(Instant.EPOCH, instant) + " " + Duration.parse("PT1H30M").toMinutes());
        System.out.println(Period.between(LocalDate.parse("1999-12-31"), date) + " "
                + ChronoUnit.DAYS.between(LocalDate.EPOCH, date) + " " + YearMonth.from(date) + " "
                + date.with(TemporalAdjusters.next(DayOfWeek.MONDAY)));
        System.out.println(instant.atOffset(ZoneOffset.of("-03:30")) + " " + instant.atZone(ZoneOffset.UTC)
                + " " + instant.atZone(ZoneId.of("UTC")));
        System.out.println(Instant.parse("2001-09-09T01:46:40Z").getEpochSecond() + " " + LocalTime.parse("07:30"));

        DateTimeFormatter numeric = DateTimeFormatter.ofPattern("dd/MM/yyyy HH:mm:ss.SSS");
        System.out.println(moment.format(numeric) + " " + LocalDateTime.parse("01/02/2003 04:05:06.007", numeric));
        System.out.println(moment.format(DateTimeFormatter.ofPattern("EEEE, MMMM d, yyyy (EEE MMM) h:mm a")));
        System.out.println(date.format(DateTimeFormatter.BASIC_ISO_DATE) + " "
                + moment.atOffset(ZoneOffset.UTC).format(DateTimeFormatter.RFC_1123_DATE_TIME));
        try {
            LocalDate.parse("2023-02-29");
        } catch (DateTimeParseException e) {
            System.out.println(e.getMessage());
        }
        Instant now = Instant.now();
        System.out.println(Math.abs(System.currentTimeMillis() - now.toEpochMilli()) < 1000);
        System.out.println(LocalDate.now().getYear() > 2000);
    }
}
