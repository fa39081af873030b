import java.io.PrintWriter;
import java.util.IllegalFormatException;
import java.util.Locale;
import java.util.Random;

/** Random format specifiers, right and wrong, on values that are hard to round or to pad. */
public class RandomFormats {
    static final Random RANDOM = new Random(1);

    @SafeVarargs
    static <T> T oneOf(T... choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }

    static Object valueFor(char conversion) {
        long integer = RANDOM.nextLong() >> RANDOM.nextInt(64);
        int thousandths = RANDOM.nextInt(4000) * 5 - 5000;
        return switch (conversion) {
            case 'f' -> oneOf(thousandths / 1000.0, thousandths / 1000f, integer / 1e7, 1.0 / integer,
                    RANDOM.nextDouble(), oneOf(-0.0, 0.5, 999.9996, 1e20, Double.NaN, 1));
            case 's', 'c' -> oneOf("", "text", "€uro", 'c', null, integer, Thread.State.NEW);
            default -> oneOf(integer, (int) integer, (short) integer, (byte) integer, Long.MIN_VALUE);
        };
    }

    static String formatRandomly() {
        char conversion = oneOf('d', 'd', 'f', 'f', 'f', 'f', 's', 'x', 'X', 'c', 'n', '%');
        String flags = oneOf("", "", "", "", "-", "0", ",", "+", "+,0", "-,", "00", "-0", "(", "1$");
        String precision = conversion == 'f' ? oneOf("", ".0", ".1", ".2", ".2", ".02", ".9", ".12")
                : oneOf("", "", "", "", "", "", ".2", ".");
        String format = "<%" + flags + oneOf("", "1", "7", "14") + precision + conversion + ">";
        try {
            return String.format(format, valueFor(conversion));
        } catch (IllegalFormatException e) {
            return e.toString();
        }
    }

    static void printInOrder() {
        Object talker = new Object() {
            @Override
            public String toString() {
                System.out.print("(aside)");
                return "said";
            }
        };
        System.out.printf("before %s after %d%%%n", talker, 5).printf(Locale.GERMANY, "%,.1f%n", 1e4);
        new PrintWriter(System.out, true).printf("%-3s|%3s|%n", 1, 2, "spare");
        for (String format : new String[] {"shown %d %d", "hidden %d %q", "hidden %", "shown %s %f"}) {
            try {
                System.out.printf(format, 1, (Object) (format.endsWith("d") ? "" : 2));
            } catch (IllegalFormatException e) {
                System.out.println(e);
            }
        }
    }

    public static void main(String[] args) {
        int lines = args.length > 0 ? Integer.parseInt(args[0]) : 20;
        for (int line = 0; line < lines; line++) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < 25; i++) text.append(formatRandomly());
            System.out.println(text.toString().hashCode());
        }
        printInOrder();
    }
}
