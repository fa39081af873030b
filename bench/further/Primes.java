/** Trial division, and hailstone sequences of longs. */
class Primes {
    static boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) return false;
        }
        return true;
    }

    static int hailstoneSteps(long value) {
        int steps = 0;
        for (; value != 1; steps++) value = value % 2 == 0 ? value / 2 : 3 * value + 1;
        return steps;
    }

    static int run() {
        int sum = 0;
        for (int number = 2; number < 1500; number++) {
            if (isPrime(number)) sum += number < 200 ? hailstoneSteps(number) : number;
        }
        return sum;
    }
}
