package java.lang;

import cortado.runtime.ArrayCopy;
import cortado.runtime.Format;
import cortado.runtime.Strings;
import java.io.IOException;
import java.util.Locale;

public final class StringPatch {
    private byte[] value;
    private byte coder;

    private StringPatch() {}

    private static native int decodeUTF8_UTF16(
            byte[] from, int start, int end, byte[] to, int toStart, boolean replacesErrors);

    /** Unlike the constructors, keeps the charsets and their decoders out of the program. */
    public static String fromUtf8(byte[] bytes, int start, int end) {
        byte[] units = new byte[Character.BYTES * (end - start)];
        return StringUTF16.newString(units, 0, decodeUTF8_UTF16(bytes, start, end, units, 0, true));
    }

    public static String format(String format, Object... arguments) throws IOException {
        return Format.toString(Locale.getDefault(Locale.Category.FORMAT), format, arguments);
    }

    public static String format(Locale locale, String format, Object... arguments)
            throws IOException {
        return Format.toString(locale, format, arguments);
    }

    public String formatted(Object... arguments) throws IOException {
        return format((String) (Object) this, arguments);
    }

    // Every concatenation and StringBuilder.append goes through one of these two.
    void getBytes(byte[] to, int toIndex, byte toCoder) {
        if (coder == toCoder) ArrayCopy.copyText(value, 0, to, toIndex << toCoder, value.length);
        else StringLatin1.inflate(value, 0, to, toIndex, value.length);
    }

    void getBytes(byte[] to, int start, int toIndex, byte toCoder, int count) {
        if (coder == toCoder) {
            ArrayCopy.copyText(value, start << toCoder, to, toIndex << toCoder, count << toCoder);
        } else {
            StringLatin1.inflate(value, start, to, toIndex, count);
        }
    }

    public String intern() {
        return Strings.intern((String) (Object) this);
    }
}
