package java.lang;

import cortado.UnsupportedError;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;

final class ClassLoaderPatch {
    /** Still fails the link of a user's own call. SLF4J reports the exception and starts anyway. */
    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        try {
            return ClassLoader.getPlatformClassLoader().getResources(name);
        } catch (UnsupportedError e) {
            throw new IOException("Cortado cannot list the resources called " + name);
        }
    }
}
