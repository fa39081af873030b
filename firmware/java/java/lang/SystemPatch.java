package java.lang;

import cortado.runtime.ArrayCopy;
import cortado.runtime.Host;
import cortado.runtime.Memory;
import cortado.runtime.SystemProperties;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.Properties;

public final class SystemPatch {
    public static InputStream in;
    public static PrintStream out;
    public static PrintStream err;

    private SystemPatch() {}

    public static native void setJavaLangAccess();

    private static native void checkKey(String key);

    private static void setIn0(InputStream stream) {
        in = stream;
    }

    private static void setOut0(PrintStream stream) {
        out = stream;
    }

    private static void setErr0(PrintStream stream) {
        err = stream;
    }

    public static void arraycopy(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (count <= ArrayCopy.SHORT_TEXT_BYTES && from instanceof byte[] source
                && to instanceof byte[] target && (source != target || toIndex < fromIndex)
                && (fromIndex | toIndex | count) >= 0
                && count <= source.length - fromIndex && count <= target.length - toIndex) {
            int end = fromIndex + count;
            while (fromIndex < end) target[toIndex++] = source[fromIndex++];
            return;
        }
        int left = Memory.tryCopy(from, fromIndex, to, toIndex, count);
        if (left != 0) ArrayCopy.finish(from, fromIndex, to, toIndex, count, left);
    }

    public static long currentTimeMillis() {
        return Host.epochNanos() / 1_000_000;
    }

    public static String lineSeparator() {
        return "\n";
    }

    public static String getProperty(String key) {
        checkKey(key);
        return SystemProperties.get(key);
    }

    public static String getProperty(String key, String fallback) {
        String value = getProperty(key);
        return value != null ? value : fallback;
    }

    public static String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    public static String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }

    public static Properties getProperties() {
        return SystemProperties.table();
    }

    public static void setProperties(Properties properties) {
        SystemProperties.replace(properties);
    }

    public static Map<String, String> getenv() {
        return Map.of();
    }

    public static String getenv(String name) {
        return getenv().get(name);
    }
}
