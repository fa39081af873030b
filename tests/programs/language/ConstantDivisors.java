/** A long divided by a constant, which the linker does by multiplying, against the general way. */
public class ConstantDivisors {
    static volatile long unknown;
    static long hash;

    static void compare(long x, long divisor, long quotient, long remainder) {
        unknown = divisor;
        if (quotient != x / unknown || remainder != x % unknown) System.out.println(x + " / " + divisor);
        hash = (hash * 31 + quotient) * 31 + remainder;
    }

    static void divide(long x) {
        compare(x, 1, x / 1, x % 1);
        compare(x, -1, x / -1, x % -1);
        compare(x, 2, x / 2, x % 2);
        compare(x, -2, x / -2, x % -2);
        compare(x, 3, x / 3, x % 3);
        compare(x, -3, x / -3, x % -3);
        compare(x, 5, x / 5, x % 5);
        compare(x, 6, x / 6, x % 6);
        compare(x, 7, x / 7, x % 7);
        compare(x, -7, x / -7, x % -7);
        compare(x, 10, x / 10, x % 10);
        compare(x, 12, x / 12, x % 12);
        compare(x, 16, x / 16, x % 16);
        compare(x, -64, x / -64, x % -64);
        compare(x, 100, x / 100, x % 100);
        compare(x, 641, x / 641, x % 641);
        compare(x, 1000, x / 1000, x % 1000);
        compare(x, 86_400, x / 86_400, x % 86_400);
        compare(x, 1_000_000_007, x / 1_000_000_007, x % 1_000_000_007);
        compare(x, 0x4000_0000, x / 0x4000_0000, x % 0x4000_0000);
        compare(x, 0x7fff_ffff, x / 0x7fff_ffff, x % 0x7fff_ffff);
        compare(x, 0x8000_0000L, x / 0x8000_0000L, x % 0x8000_0000L);
        compare(x, -0x8000_0000L, x / -0x8000_0000L, x % -0x8000_0000L);
        compare(x, 0x8000_0001L, x / 0x8000_0001L, x % 0x8000_0001L);
        compare(x, 0xffff_ffffL, x / 0xffff_ffffL, x % 0xffff_ffffL);
        compare(x, 0x1_0000_0000L, x / 0x1_0000_0000L, x % 0x1_0000_0000L);
        compare(x, 0x1_0000_0001L, x / 0x1_0000_0001L, x % 0x1_0000_0001L);
        compare(x, 10_000_000_000L, x / 10_000_000_000L, x % 10_000_000_000L);
        compare(x, 0x100_0000_0000L, x / 0x100_0000_0000L, x % 0x100_0000_0000L);
        compare(x, 1_000_000_000_000_000_003L, x / 1_000_000_000_000_000_003L, x % 1_000_000_000_000_000_003L);
        compare(x, 0x4000_0000_0000_0001L, x / 0x4000_0000_0000_0001L, x % 0x4000_0000_0000_0001L);
        compare(x, Long.MAX_VALUE, x / Long.MAX_VALUE, x % Long.MAX_VALUE);
        compare(x, -Long.MAX_VALUE, x / -Long.MAX_VALUE, x % -Long.MAX_VALUE);
        compare(x, Long.MIN_VALUE, x / Long.MIN_VALUE, x % Long.MIN_VALUE);
    }

    public static void main(String[] args) {
        long random = 1;
        for (int bit = 0; bit < 64; bit += bit < 28 || bit > 33 && bit < 60 ? 7 : 1) {
            random = random * 6364136223846793005L + 1442695040888963407L;
            long power = 1L << bit, multiple = random / 7_000_000_049L * 7_000_000_049L;
            for (long x : new long[] {power, power - 1, random >> bit, multiple, multiple - 1}) {
                divide(x);
                divide(-x);
            }
            System.out.println(bit + " " + hash);
        }
    }
}
