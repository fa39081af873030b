package java.util.zip;

/** What the JDK takes from zlib. */
final class Adler32Patch {
    private static final int MODULUS = 65521;

    private static int update(int checksum, int value) {
        int sum = ((checksum & 0xffff) + (value & 0xff)) % MODULUS;
        return ((checksum >>> 16) + sum) % MODULUS << 16 | sum;
    }

    private static int updateBytes(int checksum, byte[] bytes, int offset, int count) {
        for (int i = 0; i < count; i++) checksum = update(checksum, bytes[offset + i]);
        return checksum;
    }
}
