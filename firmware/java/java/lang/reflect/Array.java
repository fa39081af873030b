package java.lang.reflect;

import cortado.runtime.Memory;

/** Each typed accessor tries its own array type, and then leaves the narrower ones to the next. */
public final class Array {
    private Array() {}

    public static Object newInstance(Class<?> component, int length) {
        return Memory.newArray(component.arrayType(), length);
    }

    public static Object newInstance(Class<?> element, int... lengths) {
        if (lengths.length == 0) throw new IllegalArgumentException("Wrong number of dimensions");
        Class<?> type = element;
        for (int length : lengths) {
            if (length < 0) throw new NegativeArraySizeException(Integer.toString(length));
            type = type.arrayType();
        }
        return newNested(type, lengths, 0);
    }

    private static Object newNested(Class<?> type, int[] lengths, int level) {
        Object array = Memory.newArray(type, lengths[level]);
        for (int i = 0; level + 1 < lengths.length && i < lengths[level]; i++) {
            ((Object[]) array)[i] = newNested(type.getComponentType(), lengths, level + 1);
        }
        return array;
    }

    public static int getLength(Object array) {
        if (!array.getClass().isArray()) {
            throw new IllegalArgumentException("Argument is not an array");
        }
        return Memory.arrayLength(array);
    }

    public static Object get(Object array, int index) {
        checkIndex(array, index);
        if (array instanceof Object[] objects) return objects[index];
        if (array instanceof boolean[] booleans) return booleans[index];
        if (array instanceof byte[] bytes) return bytes[index];
        if (array instanceof char[] chars) return chars[index];
        if (array instanceof short[] shorts) return shorts[index];
        if (array instanceof int[] ints) return ints[index];
        if (array instanceof long[] longs) return longs[index];
        if (array instanceof float[] floats) return floats[index];
        return ((double[]) array)[index];
    }

    public static boolean getBoolean(Object array, int index) {
        if (array instanceof boolean[] booleans) return booleans[index];
        throw mismatch(array, index);
    }

    public static byte getByte(Object array, int index) {
        if (array instanceof byte[] bytes) return bytes[index];
        throw mismatch(array, index);
    }

    public static char getChar(Object array, int index) {
        if (array instanceof char[] chars) return chars[index];
        throw mismatch(array, index);
    }

    public static short getShort(Object array, int index) {
        return array instanceof short[] shorts ? shorts[index] : getByte(array, index);
    }

    public static int getInt(Object array, int index) {
        if (array instanceof char[] chars) return chars[index];
        return array instanceof int[] ints ? ints[index] : getShort(array, index);
    }

    public static long getLong(Object array, int index) {
        return array instanceof long[] longs ? longs[index] : getInt(array, index);
    }

    public static float getFloat(Object array, int index) {
        return array instanceof float[] floats ? floats[index] : getLong(array, index);
    }

    public static double getDouble(Object array, int index) {
        if (array instanceof double[] doubles) return doubles[index];
        if (array instanceof float[] floats) return floats[index];
        return getLong(array, index);
    }

    public static void set(Object array, int index, Object value) {
        checkIndex(array, index);
        if (array instanceof Object[] objects) {
            if (value != null && !array.getClass().getComponentType().isInstance(value)) {
                throw new IllegalArgumentException("array element type mismatch");
            }
            objects[index] = value;
        } else if (value instanceof Boolean box) setBoolean(array, index, box);
        else if (value instanceof Byte box) setByte(array, index, box);
        else if (value instanceof Character box) setChar(array, index, box);
        else if (value instanceof Short box) setShort(array, index, box);
        else if (value instanceof Integer box) setInt(array, index, box);
        else if (value instanceof Long box) setLong(array, index, box);
        else if (value instanceof Float box) setFloat(array, index, box);
        else if (value instanceof Double box) setDouble(array, index, box);
        else throw mismatch(array, index);
    }

    public static void setBoolean(Object array, int index, boolean value) {
        if (array instanceof boolean[] booleans) booleans[index] = value;
        else throw mismatch(array, index);
    }

    public static void setByte(Object array, int index, byte value) {
        if (array instanceof byte[] bytes) bytes[index] = value;
        else setShort(array, index, value);
    }

    public static void setChar(Object array, int index, char value) {
        if (array instanceof char[] chars) chars[index] = value;
        else setInt(array, index, value);
    }

    public static void setShort(Object array, int index, short value) {
        if (array instanceof short[] shorts) shorts[index] = value;
        else setInt(array, index, value);
    }

    public static void setInt(Object array, int index, int value) {
        if (array instanceof int[] ints) ints[index] = value;
        else setLong(array, index, value);
    }

    public static void setLong(Object array, int index, long value) {
        if (array instanceof long[] longs) longs[index] = value;
        else if (array instanceof float[] floats) floats[index] = value;
        else setDouble(array, index, value);
    }

    public static void setFloat(Object array, int index, float value) {
        if (array instanceof float[] floats) floats[index] = value;
        else setDouble(array, index, value);
    }

    public static void setDouble(Object array, int index, double value) {
        if (array instanceof double[] doubles) doubles[index] = value;
        else throw mismatch(array, index);
    }

    private static void checkIndex(Object array, int index) {
        if (index >= getLength(array) || index < 0) throw new ArrayIndexOutOfBoundsException();
    }

    private static RuntimeException mismatch(Object array, int index) {
        checkIndex(array, index);
        return new IllegalArgumentException("argument type mismatch");
    }
}
