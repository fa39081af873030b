package cortado.runtime;

import java.util.Formattable;
import java.util.Locale;
import jdk.internal.math.FormattedFloatingDecimal;

/** One specifier of a format. It can write the usual ones: %-8s, %,d, %02x, %+6.2f, %c, %n. */
final class FormatSpecifier {
    private static final String FLAGS = "-0,+";
    private static final int LEFT = 1, ZEROS = 2, GROUPS = 4, PLUS = 8;
    private static final int NONE = -1;
    private static final int MOST_DIGITS = 4;
    private static final int USUAL_PLACES = 6;
    private static final int PLACES_IN_INT = 9;

    final String textBefore;
    final int end;
    final boolean takesArgument;
    private final int flags, width, precision;
    private final char conversion;

    FormatSpecifier(String format, int textStart, int percentSign) {
        textBefore = format.substring(textStart, percentSign);
        int at = percentSign + 1;
        int seen = 0;
        for (int flag; ((flag = flagOf(symbolAt(format, at))) & ~seen) != 0; at++) seen |= flag;
        flags = seen;
        int widthEnd = symbolAt(format, at) == '0' ? at : skipDigits(format, at);
        width = number(format, at, widthEnd);
        int precisionEnd = symbolAt(format, widthEnd) == '.' ? skipDigits(format, widthEnd + 1) : 0;
        precision = number(format, widthEnd + 1, precisionEnd);
        at = precision == NONE ? widthEnd : precisionEnd;
        conversion = symbolAt(format, at);
        end = Math.min(at + 1, format.length());
        takesArgument = conversion != 'n' && conversion != '%';
    }

    private static char symbolAt(String format, int index) {
        return index < format.length() ? format.charAt(index) : '?';
    }

    private static int flagOf(char symbol) {
        return 1 << FLAGS.indexOf(symbol) + 1 >> 1;
    }

    private static int skipDigits(String format, int start) {
        int end = start;
        while (end < start + MOST_DIGITS && (char) (symbolAt(format, end) - '0') <= 9) end++;
        return end;
    }

    private static int number(String format, int start, int end) {
        int value = 0;
        for (int i = start; i < end; i++) value = value * 10 + format.charAt(i) - '0';
        return start < end ? value : NONE;
    }

    /** Whether this class can write it, given an argument that it accepts. */
    boolean isUsual() {
        int padding = flags & (LEFT | ZEROS);
        if (padding != 0 && (width == NONE || padding == (LEFT | ZEROS))) return false;
        return switch (conversion) {
            case 's' -> flags <= LEFT;
            case 'f' -> true;
            case 'd' -> precision == NONE;
            case 'x', 'X' -> precision == NONE && flags == padding;
            case 'c' -> precision == NONE && flags <= LEFT;
            default -> !takesArgument && precision == NONE && flags == 0 && width == NONE;
        };
    }

    boolean accepts(Object argument) {
        if (conversion == 's') return !(argument instanceof Formattable);
        if (conversion == 'f') {
            return argument instanceof Double wide ? Double.isFinite(wide)
                    : argument instanceof Float narrow && Float.isFinite(narrow);
        }
        return conversion == 'c' ? argument instanceof Character : bitsOf(argument) != 0;
    }

    boolean runsForeignCode(Object argument) {
        return conversion == 's' && !(argument instanceof String);
    }

    private static int bitsOf(Object integer) {
        return integer instanceof Integer ? Integer.SIZE : integer instanceof Long ? Long.SIZE
                : integer instanceof Byte ? Byte.SIZE : integer instanceof Short ? Short.SIZE : 0;
    }

    void append(StringBuilder text, Object argument) {
        int start = text.length();
        appendValue(text, argument);
        if ((flags & (GROUPS | PLUS)) != 0) decorate(text, start);
        int missing = width - (text.length() - start);
        if (missing > 0) fill(text, start, missing);
    }

    private void appendValue(StringBuilder text, Object argument) {
        if (!takesArgument) {
            text.append(conversion == 'n' ? '\n' : '%');
        } else if (conversion == 'd') {
            appendInteger(text, ((Number) argument).longValue());
        } else if (conversion == 'f') {
            int places = precision == NONE ? USUAL_PLACES : precision;
            appendDecimal(text, ((Number) argument).doubleValue(), places);
        } else {
            text.append(textOf(argument));
        }
    }

    private String textOf(Object argument) {
        if (conversion == 'x' || conversion == 'X') return hexadecimal(argument);
        String text = String.valueOf(argument);
        return precision != NONE && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String hexadecimal(Object integer) {
        long mask = -1L >>> Long.SIZE - bitsOf(integer);
        String digits = Long.toHexString(((Number) integer).longValue() & mask);
        return conversion == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    private void decorate(StringBuilder text, int start) {
        int digits = afterSign(text, start);
        int point = text.indexOf(".", start);
        int group = point < 0 ? text.length() : point;
        while ((flags & GROUPS) != 0 && (group -= 3) > digits) text.insert(group, ',');
        if (digits == start && (flags & PLUS) != 0) text.insert(start, '+');
    }

    private static int afterSign(StringBuilder text, int start) {
        return text.charAt(start) < '0' ? start + 1 : start;
    }

    /** Brings the value that begins at {@code start} up to the width. */
    private void fill(StringBuilder text, int start, int missing) {
        int end = text.length();
        char filler = (flags & ZEROS) != 0 ? '0' : ' ';
        pad(text, filler, missing);
        if ((flags & LEFT) != 0) return;
        // A few characters move more quickly like this than by insert().
        int first = (flags & ZEROS) != 0 ? afterSign(text, start) : start;
        while (end-- > first) {
            text.setCharAt(end + missing, text.charAt(end));
            text.setCharAt(end, filler);
        }
    }

    private static void pad(StringBuilder text, char filler, int count) {
        while (count-- > 0) text.append(filler);
    }

    private static void appendInteger(StringBuilder text, long value) {
        if (value == (int) value) text.append((int) value);
        else text.append(value);
    }

    /** Java rounds the shortest decimal that stands for a double. That shows only near a tie. */
    private static void appendDecimal(StringBuilder text, double value, int places) {
        if (Double.doubleToRawLongBits(value) < 0) text.append('-');
        double size = Math.abs(value);
        int scale = 1;
        for (int i = 0; i < Math.min(places, PLACES_IN_INT); i++) scale *= 10;
        double scaled = size * scale;
        long floor = (long) scaled;
        double excess = scaled - floor; // below 2^40, within 0.001 of the decimal's
        if (places > PLACES_IN_INT || floor >>> 40 != 0 || excess > 0.499 && excess < 0.501) {
            appendExactly(text, size, places);
            return;
        }
        long units = excess > 0.5 ? floor + 1 : floor;
        long whole = units / scale;
        appendInteger(text, whole);
        if (places == 0) return;
        int point = text.length();
        // Adding the scale keeps the fraction's zeros, behind a 1 that the point replaces.
        appendInteger(text, units - whole * scale + scale);
        text.setCharAt(point, '.');
    }

    private static void appendExactly(StringBuilder text, double size, int places) {
        int start = text.length();
        text.append(FormattedFloatingDecimal
                .valueOf(size, places, FormattedFloatingDecimal.Form.DECIMAL_FLOAT).getMantissa());
        if (places == 0) return;
        if (text.indexOf(".", start) < 0) text.append('.');
        pad(text, '0', places - (text.length() - 1 - text.indexOf(".", start)));
    }
}
