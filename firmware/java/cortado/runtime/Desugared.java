package cortado.runtime;

import cortado.UnsupportedError;
import java.lang.invoke.VarHandle;
import java.lang.invoke.WrongMethodTypeException;
import jdk.internal.misc.Unsafe;

/** What the code that the linker writes calls. The linker adds its hidden methods here too. */
final class Desugared {
    private Desugared() {}

    static Throwable unsupported(String message) {
        return new UnsupportedError(message);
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

    static Throwable illegalAccess(String message) {
        return new IllegalAccessError(message);
    }

    static Throwable classNotFound(String name) {
        return new ClassNotFoundException(name);
    }

    static Throwable wrongMode() {
        return new UnsupportedOperationException();
    }

    static Throwable wrongArguments() {
        return new WrongMethodTypeException("the call does not fit the VarHandle's type");
    }

    static VarHandle noSuchHandle(
            Object lookup, Class<?> holder, String name, Class<?> type, boolean isStatic) {
        throw new UnsupportedError("no VarHandle for " + holder.getName() + "." + name
                + ": the field must exist, and the program must have its class and name as literals");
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

    /** Adds to a static byte, short or char, whose descriptor is given. */
    static int getAndAddNarrow(Unsafe unsafe, Object base, long offset, int delta, char type) {
        while (true) {
            int old = unsafe.getIntVolatile(base, offset);
            int sum = old + delta;
            int narrowed = type == 'B' ? (byte) sum : type == 'S' ? (short) sum : (char) sum;
            if (unsafe.compareAndSetInt(base, offset, old, narrowed)) return old;
        }
    }

    static long getBytes(byte[] array, int index, int size, boolean isBigEndian) {
        checkIndex(index, array.length - size + 1);
        long bits = 0;
        for (int i = 0; i < size; i++) {
            bits = bits << Byte.SIZE | array[index + (isBigEndian ? i : size - 1 - i)] & 0xff;
        }
        return bits;
    }

    static void putBytes(byte[] array, int index, long bits, int size, boolean isBigEndian) {
        checkIndex(index, array.length - size + 1);
        for (int i = 0; i < size; i++, bits >>= Byte.SIZE) {
            array[index + (isBigEndian ? size - 1 - i : i)] = (byte) bits;
        }
    }
}
