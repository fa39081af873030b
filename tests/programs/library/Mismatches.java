import java.nio.ByteBuffer;
import java.util.Arrays;

/** Finds one changed element at every place, in arrays of each type and in views of bytes. */
public class Mismatches {
    static final int LENGTH = 11;

    public static void main(String[] args) {
        for (int place = 0; place < LENGTH; place++) {
            byte[] bytes = new byte[LENGTH];
            char[] chars = new char[LENGTH];
            int[] ints = new int[LENGTH];
            long[] longs = new long[LENGTH];
            float[] floats = new float[LENGTH];
            double[] doubles = new double[LENGTH];
            bytes[place] = 1;
            chars[place] = 0x100;
            ints[place] = 1 << 31;
            longs[place] = 1L << 6 * place;
            floats[place] = -0f;
            doubles[place] = -0.0;
            ByteBuffer odd = ByteBuffer.allocate(8 * LENGTH + 1).position(1).slice().put(8 * place, (byte) 1);
            System.out.println(Arrays.mismatch(bytes, new byte[LENGTH])
                    + " " + Arrays.mismatch(chars, new char[LENGTH])
                    + " " + Arrays.mismatch(ints, new int[LENGTH])
                    + " " + Arrays.mismatch(longs, 1, LENGTH, new long[LENGTH], 0, LENGTH - 1)
                    + " " + Arrays.mismatch(floats, new float[LENGTH])
                    + " " + Arrays.mismatch(doubles, new double[LENGTH])
                    + " " + odd.asLongBuffer().mismatch(ByteBuffer.allocate(8 * LENGTH).asLongBuffer())
                    + " " + (Arrays.equals(longs, longs.clone()) && Arrays.equals(doubles, doubles.clone())));
        }
    }
}
