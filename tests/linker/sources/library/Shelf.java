package library;

import java.io.FileInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.ResourceBundle;

/** A library with paths that Cortado cannot take. Absent is left out of its jar. */
public class Shelf {
    public static int count = 1;

    public static int size(String file) throws IOException {
        return file == null ? 3 : sizeOnDisk(file);
    }

    public static int sizeOnDisk(String file) throws IOException {
        return new FileInputStream(file).available();
    }

    public static String label(boolean isFancy) {
        return isFancy ? Absent.label() : "plain";
    }

    public static String release() {
        return "base";
    }

    public static int opened;
    public static int limit;

    public static void tidy() {}

    public void lend() {}

    public static Object resource(String name) {
        return Shelf.class.getResourceAsStream(name);
    }

    public static String allBytes(String name) throws IOException {
        return Arrays.toString(Shelf.class.getClassLoader().getResourceAsStream(name).readAllBytes());
    }

    public static int copies(String name) throws IOException {
        return Collections.list(ClassLoader.getSystemResources(name)).size();
    }

    public static Object bundle(String name, Locale locale) {
        ResourceBundle bundle = ResourceBundle.getBundle(name, locale);
        return bundle.getString("yes") + " " + bundle.getString("no");
    }

    String secret() {
        return "shelf";
    }

    public String reveal() {
        return secret();
    }
}
