package java.lang;

import cortado.runtime.Resources;
import java.io.InputStream;
import java.net.URL;
import java.net.URLPatch;
import java.util.Arrays;
import java.util.Collections;
import java.util.Enumeration;

final class ClassLoaderPatch {
    public static URL getSystemResource(String name) {
        Resources.requireAbsent(name);
        return null;
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return Resources.open(name);
    }

    /** SLF4J counts its bindings in this way, and opens none. */
    public static Enumeration<URL> getSystemResources(String name) {
        URL[] found = new URL[Resources.count(name)];
        for (int i = 0; i < found.length; i++) found[i] = (URL) (Object) new URLPatch(name, i);
        return Collections.enumeration(Arrays.asList(found));
    }
}
