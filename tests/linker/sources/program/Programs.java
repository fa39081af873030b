import java.io.FileReader;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import library.Absent;
import library.Shape;
import library.Shelf;

class ColdPaths {
    static void attempt(Callable<Object> action) {
        try {
            System.out.println(action.call());
        } catch (Exception | LinkageError e) {
            System.out.println(e);
        }
    }

    public static void main(String[] arguments) {
        attempt(() -> Shelf.size(null) + Shelf.label(false));
        attempt(() -> Shelf.size("file"));
        attempt(() -> Shelf.label(true));
    }
}

class OpensFile {
    static void open() throws IOException {
        new FileReader("file").close();
    }

    public static void main(String[] arguments) throws IOException {
        open();
    }
}

class CallsDoomedMethod {
    public static void main(String[] arguments) throws IOException {
        Shelf.sizeOnDisk("file");
    }
}

class ReflectsInCallback {
    public static void main(String[] arguments) {
        List.of("a").forEach(text -> text.getClass().getDeclaredMethods());
    }
}

class AllocatesDirectly {
    public static void main(String[] arguments) {
        java.nio.ByteBuffer.allocateDirect(arguments.length);
    }
}

class Compresses {
    public static void main(String[] arguments) throws IOException {
        new java.util.zip.GZIPOutputStream(System.out).close();
    }
}

class Collates {
    public static void main(String[] arguments) {
        java.text.Collator.getInstance();
    }
}

class DrawsUuid {
    public static void main(String[] arguments) {
        java.util.UUID.randomUUID();
    }
}

class CallsNative {
    static native void beep();

    public static void main(String[] arguments) {
        beep();
    }
}

class LeavesJavaBase {
    public static void main(String[] arguments) {
        System.out.println(new java.awt.Point());
    }
}

class UsesAbsent {
    public static void main(String[] arguments) {
        Absent.label();
    }
}

class Counts {
    public static void main(String[] arguments) {
        Shelf.count++;
    }
}

class ReadsPrivateField {
    public static void main(String[] arguments) {
        System.out.println(Shelf.opened);
    }
}

class AssignsFinalField {
    public static void main(String[] arguments) {
        Shelf.limit = 2;
    }
}

class CallsPackageMethod {
    public static void main(String[] arguments) {
        Shelf.tidy();
    }
}

class OverridesFinalMethod extends Shelf {
    @Override
    public void lend() {}

    public static void main(String[] arguments) {}
}

class SeeksResources {
    public static void main(String[] arguments) {
        ColdPaths.attempt(() -> Shelf.resource("absent.txt"));
        ColdPaths.attempt(() -> Shelf.allBytes("library/table.bin"));
        ColdPaths.attempt(() -> Shelf.resource("unnamed".concat(".txt")));
        ColdPaths.attempt(() -> Shelf.resource("/Square.class"));
        ColdPaths.attempt(() -> Shelf.copies("absent.txt") + " " + Shelf.copies("library/Shape.class"));
        ColdPaths.attempt(() -> Shelf.bundle("library.absent", Locale.UK));
        ColdPaths.attempt(() -> Shelf.bundle("library.words", Locale.UK));
        ColdPaths.attempt(() -> Shelf.bundle("library.words", Locale.FRANCE));
    }
}

class ReadsResource {
    public static void main(String[] arguments) {
        ReadsResource.class.getResourceAsStream("words.txt");
    }
}

class AsksLoaderForResource {
    public static void main(String[] arguments) {
        AsksLoaderForResource.class.getClassLoader().getResourceAsStream("words.txt");
    }
}

class PrintsRelease {
    public static void main(String[] arguments) {
        System.out.println(Shelf.release());
    }
}

class Square implements Shape {
    public static void main(String[] arguments) {
        Shape shape = new Square();
        ColdPaths.attempt(shape::describe);
    }
}

/** Its secret() overrides nothing, since Shelf's belongs to another package. */
class Outsider extends Shelf {
    String secret() {
        return "outsider";
    }

    public static void main(String[] arguments) {
        System.out.println(new Outsider().reveal() + " " + new Outsider().secret());
    }
}
