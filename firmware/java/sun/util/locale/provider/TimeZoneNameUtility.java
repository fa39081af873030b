package sun.util.locale.provider;

import cortado.UnsupportedError;
import java.util.Locale;
import java.util.TimeZone;

/**
 * The names of time zones. A zone has seven: its ID, and then the long and the short name for
 * winter, for summer and for the whole year. A bare offset has none, and gets null.
 */
public final class TimeZoneNameUtility {
    private static final int WINTER = 1, SUMMER = 3, WHOLE_YEAR = 5;

    private TimeZoneNameUtility() {}

    public static String retrieveDisplayName(
            String id, boolean isSummer, int style, Locale locale) {
        return name(id, isSummer ? SUMMER : WINTER, style, locale);
    }

    public static String retrieveGenericDisplayName(String id, int style, Locale locale) {
        return name(id, WHOLE_YEAR, style, locale);
    }

    private static String name(String id, int season, int style, Locale locale) {
        if (style == TimeZone.SHORT && isUniversal(id)) return id.replace("Etc/", "");
        String[] names = retrieveDisplayNames(id, locale);
        return names == null ? null : names[style == TimeZone.SHORT ? season + 1 : season];
    }

    public static String[] retrieveDisplayNames(String id, Locale locale) {
        if (isOffset(id)) return null;
        if (isUniversal(id) && locale.getLanguage().equals("en")) {
            String brief = id.replace("Etc/", "");
            String name = id.endsWith("UTC") ? "Coordinated Universal Time" : "Greenwich Mean Time";
            return new String[] {id, name, brief, name, brief, name, brief};
        }
        String[] names = CalendarDataUtility.isAmerican(locale) ? regionNames(id) : null;
        if (names == null) throw CalendarDataUtility.unsupported("names of the zone " + id, locale);
        return names;
    }

    /** The offset that a zone calls summer time whatever its rules say, or null. */
    public static String explicitDstOffset(String id) {
        return isUniversal(id) || isOffset(id) ? null : regionSummerOffset(id);
    }

    // The tables are large, so rules keep these two out of a program that names no region.
    private static String[] regionNames(String id) {
        return AmericanZoneNames.of(id);
    }

    private static String regionSummerOffset(String id) {
        return AmericanZoneNames.summerOffset(id);
    }

    private static boolean isUniversal(String id) {
        return id.equals("UTC") || id.equals("GMT") || id.equals("Etc/UTC") || id.equals("Etc/GMT");
    }

    private static boolean isOffset(String id) {
        return id.equals("UT") || id.contains(":");
    }

    /** The zones whose names can be parsed. */
    public static String[][] getZoneStrings(Locale locale) {
        return new String[][] {
            retrieveDisplayNames("UTC", locale), retrieveDisplayNames("GMT", locale),
        };
    }

    /** Any other word may well be a zone's name, so it must not pass for a typing error. */
    public static void refuseWord(CharSequence text, int start) {
        int end = start;
        while (end < text.length() && Character.isLetter(text.charAt(end))) end++;
        String word = text.subSequence(start, end).toString();
        if (!word.isEmpty() && !word.equalsIgnoreCase("Z")) {
            throw new UnsupportedError("Cortado cannot parse the time zone name " + word);
        }
    }
}
