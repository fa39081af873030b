package java.time.format;

import java.text.ParsePosition;
import java.time.zone.ZoneRulesProvider;

/** The names of time zones, as a parser searches them. */
final class DateTimeFormatterBuilder_PrefixTreePatch {
    public native String match(CharSequence text, int start, int end);

    /** A name that is not in the tree may well be a zone's, so it must not pass for a typing error. */
    public String match(CharSequence text, ParsePosition position) {
        int start = position.getIndex();
        String zone = match(text, start, text.length());
        if (zone == null) {
            ZoneRulesProvider.refuseName(text, start);
            return null;
        }
        int end = start;
        while (!zone.equals(match(text.subSequence(0, end), start, end))) end++;
        position.setIndex(end);
        return zone;
    }
}
