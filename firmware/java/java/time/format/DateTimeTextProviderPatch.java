package java.time.format;

import java.util.Locale;
import sun.util.locale.provider.CalendarDataUtility;

final class DateTimeTextProviderPatch {
    static Object getLocalizedResource(String key, Locale locale) {
        return CalendarDataUtility.javaTimeText(key, locale);
    }
}
