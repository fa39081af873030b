package cortado.runtime;

import cortado.UnsupportedError;
import java.io.DataInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * The image holds the resources that a library's literals point to, and knows which others the
 * class path has. So a search for an optional one gets the true answer if that is "absent".
 */
public final class Resources {
    private Resources() {}

    /** Null if the class path lacks it. */
    @SuppressWarnings("deprecation") // The stream takes each char for a byte, as is wanted here.
    public static InputStream open(String name) {
        String bytes = contents(name);
        if (bytes != null) return new java.io.StringBufferInputStream(bytes);
        requireAbsent(name);
        return null;
    }

    public static DataInputStream openTimeZones() {
        return new DataInputStream(open("lib/tzdb.dat"));
    }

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

    // The linker gives these two their bodies, once it knows the whole program.
    private static native String contents(String name);

    private static native String classPathHashes();
}
