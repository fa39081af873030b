package cortado.runtime;

import java.util.Properties;

/** The system properties. The table is built only for a program that lists or changes them. */
public final class SystemProperties {
    private static final String[] DEFAULTS = {
        "file.encoding", "UTF-8",
        "file.separator", "/",
        "java.class.version", "61.0",
        "java.specification.version", "17",
        "java.vendor", "Cortado",
        "java.version", "17",
        "java.vm.name", "Cortado",
        "line.separator", "\n",
        "os.arch", "cortado",
        "os.name", "Cortado",
        "path.separator", ":",
        "user.country", "US",
        "user.language", "en",
    };

    private static volatile Properties table;

    private SystemProperties() {}

    public static String get(String key) {
        Properties current = table;
        if (current != null) return current.getProperty(key);
        for (int i = 0; i < DEFAULTS.length; i += 2) {
            if (DEFAULTS[i].equals(key)) return DEFAULTS[i + 1];
        }
        return null;
    }

    public static synchronized Properties table() {
        if (table == null) {
            Properties defaults = new Properties();
            for (int i = 0; i < DEFAULTS.length; i += 2) defaults.put(DEFAULTS[i], DEFAULTS[i + 1]);
            table = defaults;
        }
        return table;
    }

    /** Null brings back the defaults. */
    public static void replace(Properties properties) {
        table = properties;
    }
}
