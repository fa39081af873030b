package java.text;

import java.util.Locale;
import sun.util.locale.provider.DateStyles;
import sun.util.locale.provider.LocaleProviderAdapter;

final class DateFormatPatch {
    private static DateFormat get(LocaleProviderAdapter only, int time, int date, Locale locale) {
        return new SimpleDateFormat(DateStyles.pattern(date, time, locale), locale);
    }
}
