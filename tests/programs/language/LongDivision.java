/** Divides longs of every pair of lengths, with the remainders that are hardest to get right. */
public class LongDivision {
    static long state = 1;

    static long next(int bits) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        long pattern = switch ((int) (state >>> 61)) {
            case 0 -> 0;
            case 1 -> -1;
            default -> Long.rotateLeft(state, 29);
        };
        return (pattern | Long.MIN_VALUE) >>> 64 - bits;
    }

    public static void main(String[] args) {
        for (int divisorBits = 1; divisorBits <= 64; divisorBits++) {
            long hash = 0;
            for (int bits = 1; bits <= 64; bits++) {
                long divisor = next(divisorBits);
                long dividend = next(bits);
                long multiple = dividend - dividend % divisor;
                for (long value : new long[] {dividend, -dividend, multiple, multiple - 1}) {
                    hash = (hash * 31 + value / divisor) * 31 + value % divisor;
                }
            }
            System.out.print(Long.toHexString(hash) + (divisorBits % 4 == 0 ? "\n" : " "));
        }
    }
}
