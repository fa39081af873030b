package cortado.runtime;

/** System.arraycopy when one quick step will not do: long copies, type checks and errors. */
public final class ArrayCopy {
    /** Most copies are of a string's bytes, and for so few a loop is quicker than a call of C. */
    public static final int SHORT_TEXT_BYTES = 20;

    private ArrayCopy() {}

    /** For a valid range of two different arrays. It is small enough to be inlined. */
    public static void copyText(byte[] from, int fromIndex, byte[] to, int toIndex, int count) {
        if (count > SHORT_TEXT_BYTES) {
            System.arraycopy(from, fromIndex, to, toIndex, count);
            return;
        }
        for (int end = fromIndex + count; fromIndex < end;) to[toIndex++] = from[fromIndex++];
    }

    /** Goes on from Memory.tryCopy(), which returned {@code left}. */
    public static void finish(
            Object from, int fromIndex, Object to, int toIndex, int count, int left) {
        if (left < 0) {
            checkAndCopy(from, fromIndex, to, toIndex, count);
            return;
        }
        boolean backwards = from == to && toIndex > fromIndex;
        while (left > 0) {
            int done = backwards ? 0 : count - left;
            left = Memory.copySome(from, fromIndex + done, to, toIndex + done, left);
        }
    }

    private static void checkAndCopy(
            Object from, int fromIndex, Object to, int toIndex, int count) {
        Class<?> fromClass = from.getClass();
        Class<?> toClass = to.getClass();
        if (fromClass != toClass || !fromClass.isArray()) checkTypes(from, to);
        checkRanges(from, fromIndex, to, toIndex, count);
        if (toClass.isAssignableFrom(fromClass)) {
            finish(from, fromIndex, to, toIndex, count, count);
        } else {
            copyChecked((Object[]) from, fromIndex, (Object[]) to, toIndex, count);
        }
    }

    private static void copyChecked(
            Object[] from, int fromIndex, Object[] to, int toIndex, int count) {
        try {
            for (int i = 0; i < count; i++) to[toIndex + i] = from[fromIndex + i];
        } catch (ArrayStoreException e) {
            Class<?> fromType = from.getClass().getComponentType();
            Class<?> toType = to.getClass().getComponentType();
            if (!fromType.isAssignableFrom(toType)) {
                throw mismatch(fromType.getName(), toType.getName());
            }
            throw new ArrayStoreException("arraycopy: element type mismatch: can not cast one of"
                    + " the elements of " + fromType.getName()
                    + "[] to the type of the destination array, " + toType.getName());
        }
    }

    private static void checkTypes(Object from, Object to) {
        checkIsArray("source", from.getClass());
        checkIsArray("destination", to.getClass());
        if (!(from instanceof Object[] && to instanceof Object[])) {
            throw mismatch(elementName(from), elementName(to));
        }
    }

    private static void checkIsArray(String role, Class<?> type) {
        if (!type.isArray()) {
            throw new ArrayStoreException(
                    "arraycopy: " + role + " type " + type.getName() + " is not an array");
        }
    }

    private static void checkRanges(Object from, int fromIndex, Object to, int toIndex, int count) {
        if (fromIndex < 0) throw outOfBounds("source", fromIndex, from);
        if (toIndex < 0) throw outOfBounds("destination", toIndex, to);
        if (count < 0) {
            throw new ArrayIndexOutOfBoundsException("arraycopy: length " + count + " is negative");
        }
        if (count > Memory.arrayLength(from) - fromIndex) {
            throw outOfBounds("last source", (long) fromIndex + count, from);
        }
        if (count > Memory.arrayLength(to) - toIndex) {
            throw outOfBounds("last destination", (long) toIndex + count, to);
        }
    }

    private static RuntimeException mismatch(String from, String to) {
        return new ArrayStoreException(
                "arraycopy: type mismatch: can not copy " + from + "[] into " + to + "[]");
    }

    private static RuntimeException outOfBounds(String role, long index, Object array) {
        return new ArrayIndexOutOfBoundsException("arraycopy: " + role + " index " + index
                + " out of bounds for " + elementName(array)
                + "[" + Memory.arrayLength(array) + "]");
    }

    private static String elementName(Object array) {
        if (array instanceof Object[]) return "object array";
        return array.getClass().getComponentType().getName();
    }
}
