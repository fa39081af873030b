import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.*;
import java.util.Locale;
import java.util.Scanner;

/** DecimalFormat and NumberFormat, in each locale that has data. */
public class LocalNumbers {
    public static void main(String[] args) throws ParseException {
        for (String pattern : new String[] {"#.##", "0.00", "#,##0.0;(#)", "0.###E0", "00.0%", "$#,###"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.println(format.format(1234567.891) + " " + format.format(-0.125) + " "
                    + format.format(42) + " " + format.format(new BigDecimal("2.675")) + " "
                    + format.format(1 / 0.0) + " " + format.toPattern());
        }
        DecimalFormat rounding = new DecimalFormat();
        rounding.setMaximumFractionDigits(1);
        rounding.setRoundingMode(RoundingMode.HALF_UP);
        System.out.println(rounding.format(1000.25) + " " + rounding.parse("1,234.5 kg"));

        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.US);
        symbols.setGroupingSeparator('\'');
        System.out.println(new DecimalFormat("#,###", symbols).format(123456789L));

        Locale[] locales = {
            Locale.ROOT, Locale.ENGLISH, Locale.US, Locale.UK, Locale.GERMAN, Locale.GERMANY,
            Locale.FRENCH, Locale.FRANCE, Locale.ITALIAN, Locale.ITALY, Locale.JAPANESE, Locale.JAPAN,
            Locale.KOREAN, Locale.KOREA, Locale.CHINESE, Locale.CHINA, new Locale("es", "ES"),
            Locale.forLanguageTag("pt-BR"),
        };
        for (Locale locale : locales) {
            System.out.println(locale + " | " + NumberFormat.getInstance(locale).format(-12345.6789) + " | "
                    + NumberFormat.getCurrencyInstance(locale).format(-1234.5) + " | "
                    + NumberFormat.getPercentInstance(locale).format(12.345) + " | "
                    + NumberFormat.getIntegerInstance(locale).format(2500.5) + " | "
                    + String.format(locale, "%,.2f", 1e6 / 3));
        }
        System.out.println(new Scanner("1.234 5").useLocale(Locale.GERMANY).nextInt());
        System.out.println(MessageFormat.format("{0} has {1} items, {2,number,#.#} each", "Ann", 1200, 2.55));
    }
}
