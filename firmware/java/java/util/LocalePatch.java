package java.util;

final class LocalePatch {
    private static Locale initDefault() {
        return Locale.US;
    }

    private static Locale initDefault(Locale.Category category) {
        return Locale.getDefault();
    }
}
