package sun.util.locale.provider;

import cortado.UnsupportedError;
import java.util.Calendar;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The Gregorian calendar's names in English, and when weeks start. */
public final class CalendarDataUtility {
    private static final int STANDALONE = Calendar.SHORT_STANDALONE - Calendar.SHORT;

    private CalendarDataUtility() {}

    public static Locale findRegionOverride(Locale locale) {
        if (locale.hasExtensions()) throw unsupported("extensions", locale);
        return locale;
    }

    public static int retrieveFirstDayOfWeek(Locale locale) {
        return hasIsoWeeks(locale) ? Calendar.MONDAY : Calendar.SUNDAY;
    }

    public static int retrieveMinimalDaysInFirstWeek(Locale locale) {
        return hasIsoWeeks(locale) ? 4 : 1;
    }

    private static boolean hasIsoWeeks(Locale locale) {
        return switch (findRegionOverride(locale).getCountry()) {
            case "", "US", "CA", "JP", "KR", "BR" -> false;
            case "GB", "DE", "FR", "IT", "ES" -> true;
            default -> throw unsupported("week rules", locale);
        };
    }

    public static String retrieveFieldValueName(
            String calendar, int field, int value, int style, Locale locale) {
        String[] names = names(calendar, field, style, locale);
        return value >= 0 && value < names.length && !names[value].isEmpty() ? names[value] : null;
    }

    public static String retrieveJavaTimeFieldValueName(
            String calendar, int field, int value, int style, Locale locale) {
        if (field == Calendar.ERA && locale.equals(Locale.ROOT)) throw unsupported("eras", locale);
        return retrieveFieldValueName(calendar, field, value, style, locale);
    }

    /** Null if two values share a name, as narrow ones do. */
    public static Map<String, Integer> retrieveFieldValueNames(
            String calendar, int field, int style, Locale locale) {
        Map<String, Integer> values = new HashMap<>();
        if (style == Calendar.ALL_STYLES) {
            values.putAll(retrieveFieldValueNames(calendar, field, Calendar.SHORT, locale));
            values.putAll(retrieveFieldValueNames(calendar, field, Calendar.LONG, locale));
            return values;
        }
        String[] names = names(calendar, field, style, locale);
        for (int value = 0; value < names.length; value++) {
            if (!names[value].isEmpty() && values.put(names[value], value) != null) return null;
        }
        return values;
    }

    public static Map<String, Integer> retrieveJavaTimeFieldValueNames(
            String calendar, int field, int style, Locale locale) {
        if (field == Calendar.ERA && locale.equals(Locale.ROOT)) throw unsupported("eras", locale);
        return retrieveFieldValueNames(calendar, field, style, locale);
    }

    /** By the value that Calendar gives the field; "" where there is no such value. */
    public static String[] names(String calendar, int field, int style, Locale locale) {
        boolean isRoot = locale.equals(Locale.ROOT);
        boolean isBritish = locale.equals(Locale.UK);
        if (!isRoot && !isBritish && !isAmerican(locale)) {
            throw unsupported("names of months and days", locale);
        }
        if (!calendar.startsWith("gregor") && !calendar.equals("iso8601")) {
            throw unsupported("names for the calendar " + calendar, locale);
        }
        boolean isLong = (style & ~STANDALONE) == Calendar.LONG && !isRoot;
        boolean isNarrow = (style & ~STANDALONE) == Calendar.NARROW_FORMAT;
        if (field == Calendar.ERA && isRoot) return "BCE,CE".split(",");
        if (field == Calendar.MONTH && isRoot && isNarrow) {
            return "1,2,3,4,5,6,7,8,9,10,11,12".split(",");
        }
        if (field == Calendar.AM_PM) {
            return (isBritish ? "am,pm" : isNarrow && !isRoot ? "a,p" : "AM,PM").split(",");
        }
        String[] names = switch (field) {
            case Calendar.ERA -> (isLong ? "Before Christ,Anno Domini" : "BC,AD").split(",");
            case Calendar.MONTH -> ("January,February,March,April,May,June,July,August,September,"
                    + "October,November,December").split(",");
            case Calendar.DAY_OF_WEEK ->
                ",Sunday,Monday,Tuesday,Wednesday,Thursday,Friday,Saturday".split(",");
            default -> new String[0];
        };
        for (int i = 0; i < names.length && !isLong; i++) {
            names[i] = names[i].substring(0, Math.min(names[i].length(), isNarrow ? 1 : 3));
        }
        if (field == Calendar.MONTH && isBritish && !isLong && !isNarrow) {
            names[Calendar.SEPTEMBER] = "Sept";
        }
        return names;
    }

    /** One of the few texts, or lists of them, that java.time asks for by key. */
    public static Object javaTimeText(String key, Locale locale) {
        if (!isAmerican(locale) && !locale.equals(Locale.UK)) throw unsupported(key, locale);
        return switch (key.replace("standalone.", "")) {
            case "QuarterNames" -> "1st quarter,2nd quarter,3rd quarter,4th quarter".split(",");
            case "QuarterAbbreviations" -> "Q1,Q2,Q3,Q4".split(",");
            case "QuarterNarrows" -> "1,2,3,4".split(",");
            case "timezone.gmtZeroFormat" -> "GMT";
            default -> throw unsupported(key, locale);
        };
    }

    static boolean isAmerican(Locale locale) {
        return locale.equals(Locale.US) || locale.equals(Locale.ENGLISH);
    }

    static Error unsupported(String what, Locale locale) {
        return new UnsupportedError(
                "Cortado has no " + what + " for the locale \"" + locale + "\"");
    }
}
