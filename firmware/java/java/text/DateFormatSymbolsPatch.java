package java.text;

import java.util.Arrays;
import java.util.Calendar;
import java.util.Locale;
import sun.util.locale.provider.CalendarDataUtility;

final class DateFormatSymbolsPatch {
    private static final int MONTHS_IN_ANY_CALENDAR = 13;

    private Locale locale;

    private static DateFormatSymbols getProviderInstance(Locale locale) {
        return new DateFormatSymbols(locale);
    }

    private void initializeData(Locale wanted) {
        locale = wanted;
        DateFormatSymbols symbols = (DateFormatSymbols) (Object) this;
        symbols.eras = names(Calendar.ERA, Calendar.SHORT);
        symbols.months = monthNames(Calendar.LONG);
        symbols.shortMonths = monthNames(Calendar.SHORT);
        symbols.weekdays = names(Calendar.DAY_OF_WEEK, Calendar.LONG);
        symbols.shortWeekdays = names(Calendar.DAY_OF_WEEK, Calendar.SHORT);
        symbols.ampms = names(Calendar.AM_PM, Calendar.SHORT);
        symbols.localPatternChars = "GyMdkHmsSEDFwWahKzZ";
    }

    private String[] monthNames(int style) {
        String[] names = Arrays.copyOf(names(Calendar.MONTH, style), MONTHS_IN_ANY_CALENDAR);
        names[Calendar.UNDECIMBER] = "";
        return names;
    }

    private String[] names(int field, int style) {
        return CalendarDataUtility.names("gregory", field, style, locale);
    }
}
