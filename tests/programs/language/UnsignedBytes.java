/** A byte that is read with `& 0xff` must not change places with a store to it. */
public class UnsignedBytes {
    static final byte[] TABLE = new byte[8];
    byte level;

    static int storeThenLoad(int to, int from, int value) {
        TABLE[to & 7] = (byte) (value * value);
        return (TABLE[from & 7] & 0xff) * 3;
    }

    static int loadThenStore(int from, int to, int value) {
        int old = TABLE[from & 7] & 0xff;
        TABLE[to & 7] = 9;
        return (TABLE[value & 7] * value * value) + old;
    }

    int storeThenLoadField(UnsignedBytes other, int value) {
        other.level = (byte) (value * value);
        return (level & 0xff) * 3;
    }

    public static void main(String[] args) {
        UnsignedBytes[] one = {new UnsignedBytes()};
        int same = args.length;
        for (int value = 12; value < 15; value++) {
            System.out.println(storeThenLoad(value, value + same, value) + " "
                + loadThenStore(value, value + same, value) + " "
                + one[0].storeThenLoadField(one[same], value));
        }
    }
}
