package sun.util.locale.provider;

import cortado.UnsupportedError;
import java.util.Calendar;
import java.util.Locale;

/** How some common locales write numbers. Any other locale is refused. */
public final class LocaleResources {
    private static final String NUMBER = "#,##0.###";
    private static final String PERCENT = "#,##0%";
    private static final String SPACED_PERCENT = "#,##0\u00a0%";
    private static final String MONEY_FIRST = "\u00a4#,##0.00";
    private static final String MONEY_FIRST_SPACED = "\u00a4\u00a0#,##0.00";
    private static final String MONEY_LAST = "#,##0.00\u00a0\u00a4";
    private static final String WHOLE_MONEY = "\u00a4#,##0";
    private static final String NO_CURRENCY = "\u00a4";

    public final char decimalSeparator;
    public final char groupingSeparator;
    public final String currencySymbol;
    public final String currencyCode;
    private final String[] patterns;

    private LocaleResources(
            String separators, String money, String percent, String symbol, String code) {
        decimalSeparator = separators.charAt(0);
        groupingSeparator = separators.charAt(1);
        currencySymbol = symbol;
        currencyCode = code;
        patterns = new String[] {NUMBER, money, percent};
    }

    public static LocaleResources of(Locale locale) {
        return switch (locale.toString()) {
            case "" -> new LocaleResources(".,", MONEY_FIRST_SPACED, PERCENT, NO_CURRENCY, "XXX");
            case "en", "ja", "ko", "zh" ->
                new LocaleResources(".,", MONEY_FIRST, PERCENT, NO_CURRENCY, "XXX");
            case "en_US" -> new LocaleResources(".,", MONEY_FIRST, PERCENT, "$", "USD");
            case "en_GB" -> new LocaleResources(".,", MONEY_FIRST, PERCENT, "\u00a3", "GBP");
            case "ja_JP" -> new LocaleResources(".,", WHOLE_MONEY, PERCENT, "\uffe5", "JPY");
            case "ko_KR" -> new LocaleResources(".,", WHOLE_MONEY, PERCENT, "\u20a9", "KRW");
            case "zh_CN" -> new LocaleResources(".,", MONEY_FIRST, PERCENT, "\u00a5", "CNY");
            case "de" -> new LocaleResources(",.", MONEY_LAST, SPACED_PERCENT, NO_CURRENCY, "XXX");
            case "de_DE", "es_ES" ->
                new LocaleResources(",.", MONEY_LAST, SPACED_PERCENT, "\u20ac", "EUR");
            case "fr" ->
                new LocaleResources(",\u202f", MONEY_LAST, SPACED_PERCENT, NO_CURRENCY, "XXX");
            case "fr_FR" ->
                new LocaleResources(",\u202f", MONEY_LAST, SPACED_PERCENT, "\u20ac", "EUR");
            case "it" -> new LocaleResources(",.", MONEY_LAST, PERCENT, NO_CURRENCY, "XXX");
            case "it_IT" -> new LocaleResources(",.", MONEY_LAST, PERCENT, "\u20ac", "EUR");
            case "pt_BR" -> new LocaleResources(",.", MONEY_FIRST_SPACED, PERCENT, "R$", "BRL");
            default -> throw new UnsupportedError(
                    "Cortado has no number format for the locale " + locale);
        };
    }

    /** The patterns for a plain number, for money and for a percentage. */
    public String[] getNumberPatterns() {
        return patterns;
    }

    /** Only for the constructor SimpleDateFormat(), which uses the default locale. */
    public String getDateTimePattern(int time, int date, Calendar calendar) {
        return DateStyles.pattern(date, time, Locale.getDefault(Locale.Category.FORMAT));
    }
}
