package cortado.runtime;

import cortado.UnsupportedError;
import java.nio.charset.StandardCharsets;

/**
 * No resource can be read, but the linker tells which ones the class path has. So a library that
 * looks for an optional one, such as its settings, gets the true answer if that is "absent".
 */
public final class Resources {
    private Resources() {}

    public static void requireAbsent(String name) {
        if (count(name) > 0) throw unreadable(name);
    }

    /** How many entries of the class path have this file. */
    public static int count(String name) {
        String hashes = classPathHashes();
        boolean mayBeInJdk = name.startsWith("java/") || name.startsWith("javax/")
                || name.startsWith("jdk/") || name.startsWith("sun/") || name.startsWith("com/sun/");
        boolean isPlain = !name.isEmpty() && !name.endsWith("/") && !name.endsWith(".")
                && !name.contains("./");
        if (hashes == null || mayBeInJdk || !isPlain) throw unreadable(name);

        int hash = 0;
        for (byte unit : name.getBytes(StandardCharsets.UTF_8)) hash = hash * 31 + (unit & 0xff);
        String entry = "(" + Integer.toHexString(hash) + ")";
        int count = 0;
        for (int at = 0; (at = hashes.indexOf(entry, at) + 1) > 0;) count++;
        return count;
    }

    private static UnsupportedError unreadable(String name) {
        return new UnsupportedError("Cortado cannot read the resource " + name);
    }

    /** The linker puts a literal in place of each call. */
    private static native String classPathHashes();
}
