package java.util;

import cortado.UnsupportedError;
import cortado.runtime.Resources;
import java.io.IOException;
import java.io.InputStream;

/** Finds bundles that are properties files. One that is a class is refused. */
final class ResourceBundlePatch {
    private ResourceBundle parent;
    private Locale locale;
    private String name;

    public static ResourceBundle getBundle(String name) throws IOException {
        return getBundle(name, Locale.getDefault());
    }

    public static ResourceBundle getBundle(String name, Locale locale, ClassLoader loader)
            throws IOException {
        return getBundle(name, locale);
    }

    public static ResourceBundle getBundle(String name, Locale locale) throws IOException {
        ResourceBundle root = read(name, Locale.ROOT, null);
        ResourceBundle bundle = translate(name, locale, root);
        if (bundle == root && (root == null || !locale.equals(Locale.ROOT))) {
            bundle = translate(name, Locale.getDefault(), root);
        }
        if (bundle != null) return bundle;
        throw new MissingResourceException(
                "Can't find bundle for base name " + name + ", locale " + locale,
                name + "_" + locale, "");
    }

    private static ResourceBundle translate(String name, Locale locale, ResourceBundle root)
            throws IOException {
        // These have more candidates than the two below.
        if (!locale.getScript().isEmpty() || !locale.getVariant().isEmpty()
                || List.of("zh", "no", "nb", "nn", "he", "id", "yi").contains(locale.getLanguage())) {
            throw new UnsupportedError("Cortado cannot look for " + name + " in the locale " + locale);
        }
        ResourceBundle bundle = root;
        if (!locale.getLanguage().isEmpty()) {
            bundle = read(name, new Locale(locale.getLanguage()), bundle);
        }
        return locale.getCountry().isEmpty() ? bundle : read(name, locale.stripExtensions(), bundle);
    }

    /** Gives the parent if there is no such file. */
    private static ResourceBundle read(String name, Locale locale, ResourceBundle parent)
            throws IOException {
        String stem = name.replace('.', '/') + (locale.equals(Locale.ROOT) ? "" : "_" + locale);
        Resources.requireAbsent(stem + ".class");
        InputStream file = Resources.open(stem + ".properties");
        if (file == null) return parent;
        ResourceBundlePatch bundle = (ResourceBundlePatch) (Object) new PropertyResourceBundle(file);
        bundle.parent = parent;
        bundle.locale = locale;
        bundle.name = name;
        return (ResourceBundle) (Object) bundle;
    }
}
