package java.util;

final class TimeZonePatch {
    private static volatile TimeZone defaultTimeZone;

    private static TimeZone setDefaultZone() {
        return defaultTimeZone = TimeZone.getTimeZone("UTC");
    }
}
