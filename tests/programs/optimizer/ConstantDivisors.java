/** Division by constants, which the optimiser turns into multiplication, on dividends near every edge. */
public class ConstantDivisors {
    static long hash;

    static void mix(long quotient, long remainder) { hash = ((hash ^ hash >>> 29) * 31 + quotient) * 31 + remainder; }

    static void divide(int x) {
        mix(x / 1, x % 1);
        mix(x / -1, x % -1);
        mix(x / 2, x % 2);
        mix(x / -2, x % -2);
        mix(x / 3, x % 3);
        mix(x / -3, x % -3);
        mix(x / 5, x % 5);
        mix(x / 6, x % 6);
        mix(x / 7, x % 7);
        mix(x / -7, x % -7);
        mix(x / 10, x % 10);
        mix(x / 16, x % 16);
        mix(x / 25, x % 25);
        mix(x / 641, x % 641);
        mix(x / 1000, x % 1000);
        mix(x / 65536, x % 65536);
        mix(x / 1000003, x % 1000003);
        mix(x / 1073741824, x % 1073741824);
        mix(x / 1073741825, x % 1073741825);
        mix(x / 2147483647, x % 2147483647);
        mix(x / -2147483647, x % -2147483647);
        mix(x / -2147483648, x % -2147483648);
    }

    static void divideNatural(int bits) {
        int x = bits >>> 1;
        mix(x / 7, x % 7);
        mix(x / 8, x % 8);
        mix(x / -10, x % -10);
        mix(x / 2147483647, x % 2147483647);
    }

    static void divide(long x) {
        mix(x / 1L, x % 1L);
        mix(x / -1L, x % -1L);
        mix(x / 2L, x % 2L);
        mix(x / 3L, x % 3L);
        mix(x / -3L, x % -3L);
        mix(x / 7L, x % 7L);
        mix(x / 10L, x % 10L);
        mix(x / 24L, x % 24L);
        mix(x / 1000L, x % 1000L);
        mix(x / 2147483648L, x % 2147483648L);
        mix(x / 4294967295L, x % 4294967295L);
        mix(x / 4294967296L, x % 4294967296L);
        mix(x / 4294967297L, x % 4294967297L);
        mix(x / 1000000007L, x % 1000000007L);
        mix(x / 1000000000000000000L, x % 1000000000000000000L);
        mix(x / -1000000000000000000L, x % -1000000000000000000L);
        mix(x / 4611686018427387904L, x % 4611686018427387904L);
        mix(x / 4611686018427387905L, x % 4611686018427387905L);
        mix(x / 9223372036854775807L, x % 9223372036854775807L);
        mix(x / -9223372036854775808L, x % -9223372036854775808L);
    }

    public static void main(String[] args) {
        for (int bit = 0; bit < 64; bit++) {
            for (long near = -2; near <= 2; near++) {
                long x = (1L << bit) + near;
                divide(x);
                divide(-x * 0x9e3779b97f4a7c15L);
                divide(-x);
                divide((int) x);
                divide((int) -x);
                divideNatural((int) (x * 0x9e3779b9));
            }
            if (bit % 8 == 7) System.out.println(Long.toHexString(hash));
        }
    }
}
