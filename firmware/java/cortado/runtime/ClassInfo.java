package cortado.runtime;

/** Reads the image's class tables. An {@code info} is the address of a struct class_info. */
public final class ClassInfo {
    private ClassInfo() {}

    public static native Class<?> object(int info);

    public static native Class<?> voidClass();

    public static native int modifiers(int info);

    public static native boolean isPrimitive(int info);

    public static native boolean isAnonymous(int info);

    public static native boolean isSelfComparable(int info);

    public static native boolean isLocal(int info);

    public static native boolean isHidden(int info);

    /** Goes by the name, which is not an array's. */
    public static native boolean isInJavaBase(int info);

    public static native boolean isSubtype(int info, int of);

    /** Like the three methods after it, gives null if there is none. */
    public static native Class<?> superclass(int info);

    public static native Class<?> component(int info);

    public static native Class<?> enclosing(int info);

    public static native Class<?> superinterface(int info, int index);

    /** Makes the class of arrays of this one if the image lacks it; null if memory is short. */
    public static native Class<?> arrayClass(int info);

    /** Like the two methods after it, gives an address for {@link Strings#fromImage}. */
    public static native int name(int info);

    public static native int simpleName(int info);

    public static native int sourceFile(int info);

    /** The address of the struct class_initialization, or 0 if there is nothing to run. */
    static native int initialization(int info);

    /** Has the linker's code set this enum's {@code enumConstants}. */
    public static native void loadEnumConstants(int info);
}
