package cortado.runtime;

/** What the firmware calls when an instruction fails. The messages are HotSpot's. */
final class Traps {
    private static OutOfMemoryError outOfMemory;

    private Traps() {}

    /** Makes what cannot be made once memory is short. */
    static void prepare() {
        outOfMemory = new OutOfMemoryError("Java heap space");
    }

    static void nullPointer(int instruction) {
        NullPointerExceptionPatch exception = new NullPointerExceptionPatch();
        exception.instruction = instruction;
        throw (NullPointerException) (Object) exception;
    }

    static void outOfBounds(int index, int length) {
        throw new ArrayIndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }

    static void divisionByZero() {
        throw new ArithmeticException("/ by zero");
    }

    static void failedCast(int objectInfo, int targetInfo) {
        Class<?> actual = ClassInfo.object(objectInfo);
        Class<?> target = ClassInfo.object(targetInfo);
        String from = actual.getName();
        String to = target.getName();
        String modules = actual.isInJavaBase() == target.isInJavaBase()
                ? from + " and " + to + " are in " + moduleOf(actual)
                : from + " is in " + moduleOf(actual) + "; " + to + " is in " + moduleOf(target);
        throw new ClassCastException(
                "class " + from + " cannot be cast to class " + to + " (" + modules + ")");
    }

    private static String moduleOf(Class<?> type) {
        return type.isInJavaBase()
                ? "module java.base of loader 'bootstrap'"
                : "unnamed module of loader 'app'";
    }

    static void failedStore(int valueInfo) {
        throw new ArrayStoreException(ClassInfo.object(valueInfo).getName());
    }

    static void badArrayLength(int length) {
        if (length < 0) throw new NegativeArraySizeException(Integer.toString(length));
        if (length >= Integer.MAX_VALUE - 1) {
            throw new OutOfMemoryError("Requested array size exceeds VM limit");
        }
        outOfMemory();
    }

    static void outOfMemory() {
        outOfMemory.fillInStackTrace();
        throw outOfMemory;
    }

    static void stackOverflow() {
        throw new StackOverflowError();
    }

    static void notOwner() {
        throw new IllegalMonitorStateException("current thread is not owner");
    }
}
