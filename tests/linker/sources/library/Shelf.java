package library;

import java.io.FileInputStream;
import java.io.IOException;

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

    String secret() {
        return "shelf";
    }

    public String reveal() {
        return secret();
    }
}
