package java.util;

import cortado.UnsupportedError;
import cortado.runtime.Resources;

final class ResourceBundlePatch {
    public static ResourceBundle getBundle(String name) {
        return getBundle(name, Locale.getDefault());
    }

    /** A library that has only translations can then fall back on its own English. */
    public static ResourceBundle getBundle(String name, Locale locale) {
        requireAbsent(name.replace('.', '/'), locale);
        requireAbsent(name.replace('.', '/'), Locale.getDefault());
        throw new MissingResourceException(
                "Can't find bundle for base name " + name + ", locale " + locale,
                name + "_" + locale, "");
    }

    private static void requireAbsent(String path, Locale locale) {
        // These have more candidates than the three below.
        if (!locale.getScript().isEmpty() || !locale.getVariant().isEmpty()
                || List.of("zh", "no", "nb", "nn", "he", "id", "yi").contains(locale.getLanguage())) {
            throw new UnsupportedError("Cortado cannot look for " + path + " in the locale " + locale);
        }
        String translated = path + "_" + locale.getLanguage();
        for (String stem : new String[] {path, translated, translated + "_" + locale.getCountry()}) {
            Resources.requireAbsent(stem + ".properties");
            Resources.requireAbsent(stem + ".class");
        }
    }
}
