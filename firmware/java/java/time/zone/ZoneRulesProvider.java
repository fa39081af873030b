package java.time.zone;

import cortado.UnsupportedError;
import java.time.ZoneOffset;
import java.util.Set;

/** There is no time-zone database: only UTC, GMT and fixed offsets. */
public final class ZoneRulesProvider {
    private ZoneRulesProvider() {}

    /** For the parsers, which call refuseName() for the rest. */
    public static Set<String> getAvailableZoneIds() {
        return Set.of("UTC", "GMT", "Etc/UTC", "Etc/GMT");
    }

    public static ZoneRules getRules(String id, boolean forCaching) {
        checkAvailable(id);
        return ZoneOffset.UTC.getRules();
    }

    /** Throws if a word other than "Z" starts here. */
    public static void refuseName(CharSequence text, int start) {
        int end = start;
        while (end < text.length()
                && (Character.isLetter(text.charAt(end)) || "/_".indexOf(text.charAt(end)) >= 0)) {
            end++;
        }
        String word = text.subSequence(start, end).toString();
        if (!word.isEmpty() && !word.equalsIgnoreCase("Z")) checkAvailable(word);
    }

    public static void checkAvailable(String id) {
        if (!getAvailableZoneIds().contains(id)) {
            throw new UnsupportedError("Cortado has no rules for the time zone " + id);
        }
    }
}
