package cortado.runtime;

import java.util.Properties;

/** The system properties. The table is built only for a program that lists or changes them. */
public final class SystemProperties {
    /** System.getProperties() promises most of these, though there are no files and no user. */
    private static final String[] DEFAULTS = {
        "file.encoding", "UTF-8",
        "file.separator", "/",
        "java.class.path", "",
        "java.class.version", "61.0",
        "java.home", "/",
        "java.io.tmpdir", "/tmp",
        "java.library.path", "",
        "java.specification.name", "Java Platform API Specification",
        "java.specification.vendor", "Oracle Corporation",
        "java.specification.version", "17",
        "java.vendor", "Cortado",
        "java.vendor.url", "",
        "java.version", "17",
        "java.version.date", "2021-09-14",
        "java.vm.name", "Cortado",
        "java.vm.specification.name", "Java Virtual Machine Specification",
        "java.vm.specification.vendor", "Oracle Corporation",
        "java.vm.specification.version", "17",
        "java.vm.vendor", "Cortado",
        "java.vm.version", "17",
        "line.separator", "\n",
        "native.encoding", "UTF-8",
        "os.arch", "cortado",
        "os.name", "Cortado",
        "os.version", "1",
        "path.separator", ":",
        "user.country", "US",
        "user.dir", "/",
        "user.home", "/",
        "user.language", "en",
        "user.name", "user",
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
