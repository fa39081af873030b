package java.lang;

final class StringConcatHelperPatch {
    /** The coder lies above the length. Memory is always zeroed, so Unsafe has nothing to offer. */
    static byte[] newArray(long lengthAndCoder) {
        int bytes = (int) lengthAndCoder << (int) (lengthAndCoder >> Integer.SIZE);
        return new byte[bytes < 0 ? Integer.MAX_VALUE : bytes];
    }
}
