package java.util.logging;

import java.text.MessageFormat;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * As much of the module java.logging as libraries use in passing. Messages from INFO up go to
 * standard error, as they do under the JDK's default configuration; there are no handlers.
 */
public final class Logger {
    private static final Map<String, Logger> LOGGERS = new HashMap<>();

    private final String name;
    private volatile Level level;

    private Logger(String name) {
        this.name = name;
    }

    public static synchronized Logger getLogger(String name) {
        return LOGGERS.computeIfAbsent(name, Logger::new);
    }

    public static Logger getGlobal() {
        return getLogger("global");
    }

    public String getName() {
        return name;
    }

    public Level getLevel() {
        return level;
    }

    public void setLevel(Level level) {
        this.level = level;
    }

    public boolean isLoggable(Level wanted) {
        return wanted.intValue() >= inheritedLevel().intValue();
    }

    private Level inheritedLevel() {
        Level own = level;
        if (own != null) return own;
        if (name.isEmpty()) return Level.INFO;
        return getLogger(name.substring(0, Math.max(name.lastIndexOf('.'), 0))).inheritedLevel();
    }

    public void log(Level severity, String message, Throwable thrown) {
        if (!isLoggable(severity) || severity.intValue() < Level.INFO.intValue()) return;
        synchronized (System.err) {
            System.err.println(name + "\n" + severity + ": " + message);
            if (thrown != null) thrown.printStackTrace();
        }
    }

    public void log(Level severity, String message) {
        log(severity, message, (Throwable) null);
    }

    public void log(Level severity, Supplier<String> message) {
        if (isLoggable(severity)) log(severity, message.get());
    }

    public void log(Level severity, String pattern, Object argument) {
        log(severity, pattern, new Object[] {argument});
    }

    public void log(Level severity, String pattern, Object[] arguments) {
        if (isLoggable(severity)) log(severity, MessageFormat.format(pattern, arguments));
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }
}
