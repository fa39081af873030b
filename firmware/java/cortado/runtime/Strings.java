package cortado.runtime;

import java.lang.ref.WeakReference;
import java.util.WeakHashMap;

/** The text in the image, and the pool of interned strings. */
public final class Strings {
    private static WeakHashMap<String, WeakReference<String>> interned;

    private Strings() {}

    /** Decodes a C string in modified UTF-8; address 0 gives null. */
    public static String fromImage(int address) {
        if (address == 0) return null;
        StringBuilder text = new StringBuilder();
        for (int unit; (unit = byteAt(address++)) != 0;) {
            if (unit >= 0xe0) {
                unit = (unit & 0x0f) << 6 | byteAt(address++) & 0x3f;
                unit = unit << 6 | byteAt(address++) & 0x3f;
            } else if (unit >= 0xc0) {
                unit = (unit & 0x1f) << 6 | byteAt(address++) & 0x3f;
            }
            text.append((char) unit);
        }
        return text.toString();
    }

    public static String intern(String text) {
        String literal;
        for (int i = 0; (literal = literalWithHash(text.hashCode(), i)) != null; i++) {
            if (literal.equals(text)) return literal;
        }
        return internMadeAtRunTime(text);
    }

    private static synchronized String internMadeAtRunTime(String text) {
        if (interned == null) interned = new WeakHashMap<>();
        WeakReference<String> entry = interned.get(text);
        String earlier = entry == null ? null : entry.get();
        if (earlier != null) return earlier;
        interned.put(text, new WeakReference<>(text));
        return text;
    }

    private static native int byteAt(int address);

    /** One of the literals that share this hash code, or null if there are not that many. */
    private static native String literalWithHash(int hash, int index);
}
