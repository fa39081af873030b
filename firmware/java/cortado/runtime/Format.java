package cortado.runtime;

import java.io.IOException;
import java.util.Arrays;
import java.util.Formatter;
import java.util.Locale;

/**
 * A parsed format, for String.format and printf. Formatter runs a regex over the format at every
 * call, so it is left only the formats that are unusual or wrong.
 */
public final class Format {
    private static final int ROOM_FOR_ARGUMENTS = 24;
    private static final int LONGEST_KEPT = 256;

    /** By hash code. A format is immutable, so threads may race here. */
    private static final Format[] RECENT = new Format[32];

    private final String source;
    private final FormatSpecifier[] specifiers;
    private final FormatSpecifier[] takers; // those that take an argument
    private final String textAfter;
    private final boolean isUsual;

    private Format(String source) {
        int most = 0;
        for (int at = 0; (at = source.indexOf('%', at) + 1) > 0;) most++;
        FormatSpecifier[] found = new FormatSpecifier[most], taking = new FormatSpecifier[most];
        boolean allUsual = true;
        int end = 0, count = 0, arguments = 0;
        for (int sign; (sign = source.indexOf('%', end)) >= 0; end = found[count++].end) {
            found[count] = new FormatSpecifier(source, end, sign);
            allUsual &= found[count].isUsual();
            if (found[count].takesArgument) taking[arguments++] = found[count];
        }
        this.source = source;
        specifiers = Arrays.copyOf(found, count);
        takers = Arrays.copyOf(taking, arguments);
        textAfter = source.substring(end);
        isUsual = allUsual;
    }

    public static String toString(Locale locale, String source, Object[] arguments)
            throws IOException {
        Format format = ifUsual(locale, source, arguments);
        if (format != null) return format.render(null, arguments);
        return new Formatter(locale).format(source, arguments).toString();
    }

    public static void print(Appendable out, Locale locale, String source, Object[] arguments)
            throws IOException {
        Format format = ifUsual(locale, source, arguments);
        if (format != null) out.append(format.render(out, arguments));
        else new Formatter(out, locale).format(source, arguments);
    }

    private static Format ifUsual(Locale locale, String source, Object[] arguments) {
        if (source == null || arguments == null) return null;
        if (!Locale.US.equals(locale) && !Locale.ROOT.equals(locale)) return null;
        int place = source.hashCode() & RECENT.length - 1;
        Format format = RECENT[place];
        if (format == null || !format.source.equals(source)) {
            format = new Format(source);
            if (source.length() <= LONGEST_KEPT) RECENT[place] = format;
        }
        return format.accepts(arguments) ? format : null;
    }

    private boolean accepts(Object[] arguments) {
        if (!isUsual || arguments.length < takers.length) return false;
        for (int i = 0; i < takers.length; i++) {
            if (!takers[i].accepts(arguments[i])) return false;
        }
        return true;
    }

    /** An argument's toString() may print or throw, so what comes before it goes to {@code out}. */
    private String render(Appendable out, Object[] arguments) throws IOException {
        StringBuilder text = new StringBuilder(source.length() + ROOM_FOR_ARGUMENTS);
        int used = 0;
        for (FormatSpecifier specifier : specifiers) {
            Object argument = specifier.takesArgument ? arguments[used++] : null;
            if (!specifier.textBefore.isEmpty()) text.append(specifier.textBefore);
            if (out != null && specifier.runsForeignCode(argument)) {
                out.append(text.toString());
                text.setLength(0);
            }
            specifier.append(text, argument);
        }
        return (textAfter.isEmpty() ? text : text.append(textAfter)).toString();
    }
}
