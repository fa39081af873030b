import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** System.arraycopy at each alignment, overlap and size, and the bulk operations on raw bytes. */
public class ArrayMoves {
    static final int SIZE = 310;
    static final int[] STARTS = {0, 1, 4, 6};
    static final int[] COUNTS = {0, 1, 3, 8, 21, 300};

    static void overlappingCopies() {
        byte[] bytes = new byte[SIZE];
        char[] chars = new char[SIZE];
        long[] longs = new long[SIZE];
        String[] strings = new String[SIZE];
        for (int i = 0; i < SIZE; i++) {
            bytes[i] = (byte) i;
            chars[i] = (char) (i * 257);
            longs[i] = i * 0x1_0000_0003L;
            strings[i] = Integer.toString(i);
        }
        for (int count : COUNTS) {
            int hash = 0;
            for (int from : STARTS) {
                for (int to : STARTS) {
                    Object[] copies = {bytes.clone(), chars.clone(), longs.clone(), strings.clone()};
                    for (Object copy : copies) System.arraycopy(copy, from, copy, to, count);
                    hash = 31 * hash + Arrays.deepHashCode(copies);
                }
            }
            System.out.println(count + " elements: " + hash);
        }
    }

    /** Each alignment of both ends, around each length at which the method changes. */
    static void copiesBetweenArrays() {
        byte[] bytes = new byte[SIZE];
        char[] chars = new char[SIZE];
        for (int i = 0; i < SIZE; i++) chars[i] = (char) (257 * (bytes[i] = (byte) (i + 1)));
        for (int count : new int[] {1, 2, 20, 21, 22, 23, 24, 33, 64, 65, 129, 130, 259}) {
            int hash = 0;
            for (int starts = 0; starts < 16; starts++) {
                Object[] copies = {new byte[count + 5], new char[count + 5]};
                System.arraycopy(bytes, starts / 4, copies[0], starts % 4, count);
                System.arraycopy(chars, starts / 4, copies[1], starts % 4, count);
                hash = 31 * hash + Arrays.deepHashCode(copies);
            }
            System.out.println(count + " to another array: " + hash);
        }
    }

    static void comparisons() {
        for (int length = 1; length < 20; length += 3) {
            byte[] bytes = new byte[length];
            char[] chars = new char[length];
            double[] doubles = new double[length];
            bytes[length - 1] = -1;
            chars[length / 2] = 0x100;
            doubles[length / 3] = Double.NaN;
            System.out.println(Arrays.mismatch(bytes, new byte[length]) + " "
                    + Arrays.mismatch(bytes, 1, length, new byte[length], 0, length - 1) + " "
                    + Arrays.compare(chars, new char[length]) + " "
                    + Arrays.equals(doubles, doubles.clone()) + " "
                    + Arrays.mismatch(doubles, new double[length]));
        }
    }

    static void buffers(ByteOrder order) {
        ByteBuffer buffer = ByteBuffer.allocate(600).order(order);
        buffer.put((byte) 1).putShort((short) -2).putInt(0x01020304).putLong(-5).putDouble(0.25);
        int[] ints = new int[100];
        Arrays.setAll(ints, i -> i * 0x01020408);
        buffer.asIntBuffer().put(ints);
        long[] longs = new long[50];
        buffer.asLongBuffer().get(longs);
        buffer.flip();
        System.out.println(order + " " + buffer.get() + " " + buffer.getShort() + " " + buffer.getInt() + " "
                + buffer.getLong() + " " + buffer.getDouble() + " " + Arrays.hashCode(buffer.array())
                + " " + longs[49]);
    }

    public static void main(String[] args) {
        overlappingCopies();
        copiesBetweenArrays();
        comparisons();
        buffers(ByteOrder.BIG_ENDIAN);
        buffers(ByteOrder.LITTLE_ENDIAN);
    }
}
