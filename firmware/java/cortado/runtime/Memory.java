package cortado.runtime;

/** Allocation by class object, copying and fences. Each step in C is short (rule G1). */
public final class Memory {
    private Memory() {}

    /** Makes an array as {@code newarray} does, exceptions included. */
    public static native Object newArray(Class<?> arrayClass, int length);

    /** Makes a shallow copy of an object that is no array. */
    public static native Object cloneInstance(Object original);

    /** The length of an array; -1 for any other object. */
    public static native int arrayLength(Object object);

    /**
     * Copies some of the elements of a valid range, without type checks, and returns how many are
     * left. It takes the last ones if they move up within one array, else the first ones.
     */
    static native int copySome(Object from, int fromIndex, Object to, int toIndex, int count);

    /** The same after checking the arguments. Gives -1, and copies nothing, if it has any doubt. */
    public static native int tryCopy(
            Object from, int fromIndex, Object to, int toIndex, int count);

    /** Copies between primitive arrays, and reverses the bytes of each element. */
    public static native void copyBytes(
            Object from, int fromOffset, Object to, int toOffset, int bytes, int elementBytes);

    /**
     * For litmus tests: brings lines into this core's cache. Bit n of {@code lines} picks line n of
     * an object that is no array, and bit n of {@code fields} the first line of what its nth
     * reference field refers to.
     */
    public static native void preload(Object object, int lines, int fields);

    /** Waits for this core's stores and empties its cache. */
    public static native void acquire();

    /** Keeps the optimiser from moving earlier accesses below; the hardware never does. */
    public static native void release();
}
