/** A large factorial in digits of base 10^9: longs divided by a constant. */
class Factorial {
    static final int BASE = 1_000_000_000;

    static int run() {
        int[] digits = new int[64];
        int count = 1;
        digits[0] = 1;
        for (int factor = 2; factor < 200; factor++) {
            long carry = 0;
            for (int i = 0; i < count; i++) {
                carry += (long) digits[i] * factor;
                digits[i] = (int) (carry % BASE);
                carry /= BASE;
            }
            if (carry > 0) digits[count++] = (int) carry;
        }
        return digits[count - 1] + digits[count / 2];
    }
}
