package java.util.zip;

/** What the JDK takes from zlib. */
final class CRC32Patch {
    private static final int REVERSED_POLYNOMIAL = 0xedb88320;

    private static int[] remainders;

    static {
        remainders = new int[256];
        for (int value = 0; value < remainders.length; value++) {
            int rest = value;
            for (int bit = 0; bit < 8; bit++) {
                rest = rest >>> 1 ^ (-(rest & 1) & REVERSED_POLYNOMIAL);
            }
            remainders[value] = rest;
        }
    }

    private static int update(int crc, int value) {
        return ~(~crc >>> 8 ^ remainders[(~crc ^ value) & 0xff]);
    }

    private static int updateBytes0(int crc, byte[] bytes, int offset, int count) {
        for (int i = 0; i < count; i++) crc = update(crc, bytes[offset + i]);
        return crc;
    }
}
