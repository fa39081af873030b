package java.util;

import cortado.UnsupportedError;

final class CalendarPatch {
    /** Those locales with another calendar that pass here are refused for their week rules. */
    private static Calendar createCalendar(TimeZone zone, Locale locale) {
        if (!locale.getVariant().isEmpty()) {
            throw new UnsupportedError("Cortado has no calendar for the locale " + locale);
        }
        return new GregorianCalendar(zone, locale);
    }
}
