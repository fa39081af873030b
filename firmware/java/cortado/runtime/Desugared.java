package cortado.runtime;

import java.lang.invoke.WrongMethodTypeException;

/** What the code that the linker writes calls. The linker adds its hidden methods here too. */
final class Desugared {
    private Desugared() {}

    static Throwable unsupported(String message) {
        return new UnsupportedOperationException(message);
    }

    static Throwable noClass(String message) {
        return new NoClassDefFoundError(message);
    }

    static Throwable noMethod(String message) {
        return new NoSuchMethodError(message);
    }

    static Throwable noField(String message) {
        return new NoSuchFieldError(message);
    }

    static Throwable incompatible(String message) {
        return new IncompatibleClassChangeError(message);
    }

    static Throwable abstractMethod(String message) {
        return new AbstractMethodError(message);
    }

    static Throwable classNotFound(String name) {
        return new ClassNotFoundException(name);
    }

    static Throwable wrongMode() {
        return new UnsupportedOperationException();
    }

    static Throwable wrongArguments() {
        return new WrongMethodTypeException("wrong number of arguments for this VarHandle");
    }

    static Object checkNotNull(Object object) {
        object.getClass();
        return object;
    }

    static int checkIndex(int index, int length) {
        if (index < 0 || index >= length) {
            Traps.outOfBounds(index, length);
        }
        return index;
    }

    /** The value is already known to fit an array of the declared class. */
    static void checkStore(Object[] array, Class<?> declared, Object value) {
        Class<?> actual = array.getClass();
        if (actual != declared && value != null && !actual.getComponentType().isInstance(value)) {
            throw new ArrayStoreException();
        }
    }
}
