package java.util;

import cortado.UnsupportedError;

final class ResourceBundlePatch {
    /** Still fails the link of a user's own call, but lets a library fall back on its English. */
    public static ResourceBundle getBundle(String name, Locale locale) {
        try {
            return ResourceBundle.getBundle(name, locale, (ClassLoader) null);
        } catch (UnsupportedError e) {
            throw new MissingResourceException(e.getMessage(), name, "");
        }
    }
}
