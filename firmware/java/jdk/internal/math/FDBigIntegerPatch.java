package jdk.internal.math;

/** Works out powers of five as they are needed. All 340 would delay the first double's text. */
final class FDBigIntegerPatch {
    private static final int POWERS_IN_AN_INT = 14;
    private static final int POWERS_IN_A_LONG = 27;
    private static final int CACHED_POWERS = 340;

    static int[] SMALL_5_POW = new int[POWERS_IN_AN_INT];
    static long[] LONG_5_POW = new long[POWERS_IN_A_LONG];
    static FDBigIntegerPatch[] POW_5_CACHE = new FDBigIntegerPatch[CACHED_POWERS];
    static FDBigIntegerPatch ZERO = new FDBigIntegerPatch(new int[0], 0);

    private static int highestCached;

    static {
        for (int i = 0; i < POWERS_IN_A_LONG; i++) {
            LONG_5_POW[i] = i == 0 ? 1 : 5 * LONG_5_POW[i - 1];
            if (i < POWERS_IN_AN_INT) SMALL_5_POW[i] = (int) LONG_5_POW[i];
        }
        POW_5_CACHE[0] = new FDBigIntegerPatch(new int[] {1}, 0);
        POW_5_CACHE[0].makeImmutable();
        ZERO.makeImmutable();
    }

    private FDBigIntegerPatch(int[] data, int offset) {}

    private native void makeImmutable();

    private native FDBigIntegerPatch mult(int factor);

    private static native FDBigIntegerPatch big5powRec(int power);

    private static synchronized FDBigIntegerPatch big5pow(int power) {
        for (; highestCached < Math.min(power, CACHED_POWERS - 1); highestCached++) {
            FDBigIntegerPatch next = POW_5_CACHE[highestCached].mult(5);
            next.makeImmutable();
            POW_5_CACHE[highestCached + 1] = next;
        }
        return big5powRec(power);
    }
}
