/** Modular powers and a 64-bit generator: long products, remainders and rotations. */
class Rsa {
    static long state;

    static long next() {
        state ^= state << 13;
        state ^= state >>> 7;
        state ^= state << 17;
        return Long.rotateLeft(state * 0x2545f4914f6cdd1dL, (int) state);
    }

    static long power(long base, long exponent, long modulus) {
        long result = 1;
        for (base %= modulus; exponent > 0; exponent >>= 1) {
            if ((exponent & 1) == 1) result = result * base % modulus;
            base = base * base % modulus;
        }
        return result;
    }

    static int run() {
        state = 88172645463325252L;
        long sum = 0;
        for (int message = 0; message < 40; message++) {
            long mixed = 0;
            for (int round = 0; round < 16; round++) mixed += next();
            sum = sum * 31 + power(mixed >>> 1, 65_537, (mixed >>> 33) | 1);
        }
        return (int) (sum ^ sum >>> 32);
    }
}
