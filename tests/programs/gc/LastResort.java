/** The library is first used with no stack to spare, and the program ends with no heap to spare. */
public class LastResort {
    static Object[] hoard;

    static void descend(int depth) {
        try {
            descend(depth + 1);
        } catch (StackOverflowError e) {
            System.out.println(new StringBuilder("deep ").append(depth > 100).append(Integer.valueOf(3)));
        }
    }

    public static void main(String[] args) {
        descend(0);
        System.out.println(Integer.valueOf(4));
        for (int size = 1 << 16; ; size = Math.max(size / 16, 1)) {
            try {
                while (true) hoard = new Object[] {hoard, new int[size]};
            } catch (OutOfMemoryError e) {
                if (size == 1) throw e;
            }
        }
    }
}
