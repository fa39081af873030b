import java.text.ParseException;
import java.text.SimpleDateFormat;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;

/** The zones that Cortado knows, read from text and written; and quarters. */
public class ZoneNames {
    static ZonedDateTime parse(String zone, String pattern) {
        return ZonedDateTime.parse(
                "2020-08-01 00:00 " + zone, DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm " + pattern));
    }

    public static void main(String[] args) throws ParseException {
        System.out.println(ZonedDateTime.parse("2020-01-01T00:00Z[Etc/UTC]"));
        System.out.println(parse("Z", "VV"));
        System.out.println(parse("Etc/GMT!", "VV!"));
        System.out.println(parse("Coordinated Universal Time", "zzzz").toInstant());
        System.out.println(parse("GMT+2", "O").format(DateTimeFormatter.ofPattern("OOOO QQQ QQQQ qqqqq")));
        System.out.println(new SimpleDateFormat("z yyyy").parse("Greenwich Mean Time 2020").getTime());
        System.out.println(new SimpleDateFormat("yyyy z").parse("2020 utc").getTime());
    }
}
