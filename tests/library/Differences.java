import java.net.URI;
import java.nio.charset.Charset;
import java.text.NumberFormat;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;

/** What docs/java.md says is refused or differs. The expected output is not HotSpot's. */
public class Differences {
    static void show(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception | LinkageError e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) {
        show(() -> NumberFormat.getInstance(new Locale("de", "CH")).format(1000));
        show(() -> String.format(new Locale("ar"), "%d", 1));
        show(() -> LocalDate.EPOCH.format(DateTimeFormatter.ofPattern("MMMM", Locale.FRENCH)));
        show(() -> TimeZone.getTimeZone("PST").getDisplayName());
        show(() -> DateTimeFormatter.ofPattern("z").parse("CET"));
        show(() -> URI.create("\u00e9").toASCIIString());
        show(() -> new SimpleDateFormat("z").parse("PST"));
        show(() -> Charset.forName("KOI8-R"));
        show(() -> String.format("%".concat("tY"), 0L));
        show(() -> "a".matches("\\p{IsLatin}"));
        show(() -> RandomGenerator.getDefault().getClass());
        show(() -> System.getenv("PATH"));
        show(() -> System.getProperty("user.name") + " " + System.getProperty("user.dir"));
        show(() -> Locale.getDefault() + " " + ZoneId.systemDefault());

        Logger logger = Logger.getLogger("outer.inner");
        logger.fine("below the default level");
        logger.log(Level.WARNING, "{0} left", 1200);
        Logger.getLogger("outer").setLevel(Level.SEVERE);
        logger.warning("below the inherited level");
    }
}
