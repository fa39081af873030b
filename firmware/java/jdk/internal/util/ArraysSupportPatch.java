package jdk.internal.util;

import jdk.internal.misc.Unsafe;

final class ArraysSupportPatch {
    private static Unsafe U;

    /**
     * The index of the first difference, or ~(the elements that are left to the caller). The
     * caller's own loop is quicker here than calls of Unsafe, but for 64 bits it has none.
     */
    public static int vectorizedMismatch(
            Object one, long oneOffset, Object other, long otherOffset, int length, int sizeShift) {
        if (1 << sizeShift < Long.BYTES) return ~length;
        for (int i = 0; i < length; i++) {
            long bits = U.getLongUnaligned(one, oneOffset + i * Long.BYTES);
            if (bits != U.getLongUnaligned(other, otherOffset + i * Long.BYTES)) return i;
        }
        return ~0;
    }
}
