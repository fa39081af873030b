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
    private final int flags, width, precision;
    private final char conversion; // whatever stands there, if the specifier is unusual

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

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    boolean runsForeignCode(Object argument) {
        return conversion == 's' && !(argument instanceof String);
    }

    boolean accepts(Object argument) {
        int padding = flags & (LEFT | ZEROS);
        if (padding != 0 && (width == NONE || padding == (LEFT | ZEROS))) return false;
        if (conversion == 's') return flags <= LEFT && !(argument instanceof Formattable);
        if (conversion == 'f') {
            return argument instanceof Double wide ? Double.isFinite(wide)
                    : argument instanceof Float narrow && Float.isFinite(narrow);
        }
        if (precision != NONE) return false;
        if (conversion == 'd') return bitsOf(argument) != 0;
        if (isHexadecimal()) return flags == padding && bitsOf(argument) != 0;
        if (conversion == 'c') return flags <= LEFT && argument instanceof Character;
        return !takesArgument() && flags == 0 && width == NONE;
    }

    private boolean isHexadecimal() {
        return conversion == 'x' || conversion == 'X';
    }

    private static int bitsOf(Object integer) {
        return integer instanceof Integer ? Integer.SIZE : integer instanceof Long ? Long.SIZE
                : integer instanceof Byte ? Byte.SIZE : integer instanceof Short ? Short.SIZE : 0;
    }

    void append(StringBuilder text, Object argument) {
        if (!takesArgument()) {
            text.append(conversion == 'n' ? '\n' : '%');
            return;
        }
        String value = valueOf(argument);
        int padding = width == NONE ? 0 : width - value.length();
        if ((flags & LEFT) != 0) {
            pad(text.append(value), ' ', padding);
        } else if ((flags & ZEROS) != 0) {
            int sign = signLength(value);
            pad(text.append(value, 0, sign), '0', padding).append(value, sign, value.length());
        } else {
            pad(text, ' ', padding).append(value);
        }
    }

    private static StringBuilder pad(StringBuilder text, char filler, int count) {
        while (count-- > 0) text.append(filler);
        return text;
    }

    private static int signLength(String number) {
        return number.charAt(0) < '0' ? 1 : 0;
    }

    private String valueOf(Object argument) {
        if (conversion == 'd') return decorate(argument.toString());
        if (conversion == 'f') {
            int places = precision == NONE ? USUAL_PLACES : precision;
            return decorate(decimal(((Number) argument).doubleValue(), places));
        }
        if (isHexadecimal()) {
            long mask = -1L >>> Long.SIZE - bitsOf(argument);
            String digits = Long.toHexString(((Number) argument).longValue() & mask);
            return conversion == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
        }
        String text = String.valueOf(argument);
        return precision != NONE && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String decorate(String number) {
        if ((flags & (GROUPS | PLUS)) == 0) return number;
        StringBuilder text = new StringBuilder(number);
        int sign = signLength(number);
        int point = number.indexOf('.');
        int group = point < 0 ? number.length() : point;
        while ((flags & GROUPS) != 0 && (group -= 3) > sign) text.insert(group, ',');
        return (sign == 0 && (flags & PLUS) != 0 ? text.insert(0, '+') : text).toString();
    }

    /** Java rounds the shortest decimal that stands for a double. That shows only near a tie. */
    private static String decimal(double value, int places) {
        StringBuilder text = new StringBuilder();
        if (Double.doubleToRawLongBits(value) < 0) text.append('-');
        double size = Math.abs(value);
        int scale = 1;
        for (int i = 0; i < Math.min(places, PLACES_IN_INT); i++) scale *= 10;
        double scaled = size * scale;
        long floor = (long) scaled;
        double excess = scaled - floor; // below 2^40, within 0.001 of the decimal's
        if (places > PLACES_IN_INT || floor >>> 40 != 0 || excess > 0.499 && excess < 0.501) {
            return appendExactly(text, size, places).toString();
        }
        long units = excess > 0.5 ? floor + 1 : floor;
        long whole = units / scale;
        if (whole == (int) whole) text.append((int) whole);
        else text.append(whole);
        if (places == 0) return text.toString();
        int point = text.length();
        // Adding the scale keeps the fraction's zeros, behind a 1 that the point replaces.
        text.append((int) (units - whole * scale) + scale).setCharAt(point, '.');
        return text.toString();
    }

    private static StringBuilder appendExactly(StringBuilder text, double size, int places) {
        text.append(FormattedFloatingDecimal
                .valueOf(size, places, FormattedFloatingDecimal.Form.DECIMAL_FLOAT).getMantissa());
        if (places == 0) return text;
        if (text.indexOf(".") < 0) text.append('.');
        return pad(text, '0', places - (text.length() - 1 - text.indexOf(".")));
    }
}
