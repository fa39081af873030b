package cortado.runtime;

import static cortado.runtime.DoubleDouble.head;
import static cortado.runtime.DoubleDouble.nearestWhole;
import static cortado.runtime.DoubleDouble.productError;
import static cortado.runtime.DoubleDouble.sumError;

/**
 * Math.exp, log, log10 and pow. They carry a few bits more than a double has, and so nearly always
 * give the nearest double, as HotSpot does; StrictMath makes 10^-5 9.999999999999999E-6.
 * A table of 2^(i/STEPS) does most of the work, and a short Taylor series the rest. Special values
 * and the ends of the range are left to StrictMath.
 */
public final class Exponentials {
    private static final int STEP_BITS = 7;
    private static final int STEPS = 1 << STEP_BITS;
    private static final int CELL_BITS = 8;
    private static final int FRACTION_BITS = 52;
    private static final long BITS_OF_ONE = 0x3ffL << FRACTION_BITS;
    private static final double LARGEST_EXPONENT = 708; // of e, for a normal result

    // ln(2) / STEPS. The head has 35 bits, so that its product with any count of steps is exact.
    private static final double STEP_HEAD = 0x1.62e42fefcp-8;
    private static final double STEP_TAIL = -0x1.c610ca86c3899p-44;
    private static final double LOG10_E_HIGH = 0x1.bcb7b1526e50ep-2;
    private static final double LOG10_E_LOW = 0x1.95355baaafad3p-57;

    private static final double[] POWER_HEADS = new double[STEPS + 1];
    private static final double[] POWER_TAILS = new double[STEPS + 1];

    /** For evenly spaced numbers from 1 to 2, the index of the nearest power. */
    private static final char[] NEAREST_POWER = new char[(1 << CELL_BITS) + 1];

    static {
        DoubleDouble root = new DoubleDouble(0x1.0163da9fb3335p0, 0x1.b61299ab8cdb7p-54);
        DoubleDouble power = new DoubleDouble(1, 0);
        for (int i = 0; i <= STEPS; i++, power = power.times(root)) {
            POWER_HEADS[i] = i < STEPS ? power.head() : 2;
            POWER_TAILS[i] = i < STEPS ? power.tail() : 0;
        }
        for (char cell = 0, i = 0; cell < NEAREST_POWER.length; cell++) {
            double middle = 1 + (double) cell / (1 << CELL_BITS);
            if (i < STEPS && POWER_HEADS[i] + POWER_HEADS[i + 1] < 2 * middle) i++;
            NEAREST_POWER[cell] = i;
        }
    }

    private enum Result { LOG, LOG10, POWER }

    private Exponentials() {}

    public static double exp(double x) {
        return Math.abs(x) < LARGEST_EXPONENT ? exp(x, 0) : StrictMath.exp(x);
    }

    public static double log(double x) {
        return isOrdinary(x) ? fromLogarithm(Result.LOG, x, 0) : StrictMath.log(x);
    }

    public static double log10(double x) {
        return isOrdinary(x) ? fromLogarithm(Result.LOG10, x, 0) : StrictMath.log10(x);
    }

    public static double pow(double x, double y) {
        if (y == 2) return x * x;
        if (isOrdinary(x)) return y == 0.5 ? Math.sqrt(x) : fromLogarithm(Result.POWER, x, y);
        if (!isOrdinary(-x) || y != (int) y) return StrictMath.pow(x, y);
        double size = fromLogarithm(Result.POWER, -x, y);
        return (int) y % 2 == 0 ? size : -size;
    }

    private static boolean isOrdinary(double x) {
        return x >= Double.MIN_NORMAL && x <= Double.MAX_VALUE;
    }

    /** e^(high + low) is 2^(steps/STEPS) times e^r, for a small r. */
    private static double exp(double high, double low) {
        double steps = nearestWhole(high * (1 / STEP_HEAD));
        double r = high - steps * STEP_HEAD + (low - steps * STEP_TAIL);
        double growth = r + r * r * (1.0 / 2 + r * (1.0 / 6 + r * (1.0 / 24 + r * (1.0 / 120))));
        int count = (int) steps;
        double head = POWER_HEADS[count & STEPS - 1], tail = POWER_TAILS[count & STEPS - 1];
        long unscaled = Double.doubleToRawLongBits(head + (tail + (head + tail) * growth));
        return Double.longBitsToDouble(unscaled + ((long) (count >> STEP_BITS) << FRACTION_BITS));
    }

    /**
     * x is 2^(steps/STEPS) times 1 + r, for a small r. The logarithm comes out in two doubles, and
     * returning those would take an object, so this goes on to the result.
     */
    private static double fromLogarithm(Result wanted, double x, double y) {
        long bits = Double.doubleToRawLongBits(x);
        long fraction = bits & (1L << FRACTION_BITS) - 1;
        int power = NEAREST_POWER[(int) (fraction >> FRACTION_BITS - CELL_BITS - 1) + 1 >> 1];
        double steps = (int) (bits - BITS_OF_ONE >> FRACTION_BITS) * STEPS + power;

        double half = Double.longBitsToDouble(fraction | BITS_OF_ONE - (1L << FRACTION_BITS));
        double first = head(half) * POWER_HEADS[STEPS - power] - 1;
        double second = (half - head(half)) * POWER_HEADS[STEPS - power]
                + half * POWER_TAILS[STEPS - power];
        double r = first + second;
        double rRest = r - head(r) + sumError(first, second, r);

        double whole = steps * STEP_HEAD;
        double linear = whole + r;
        double square = -0.5 * head(r) * head(r);
        double high = linear + square;
        double low = sumError(whole, r, linear) + sumError(linear, square, high) + steps * STEP_TAIL
                + sumError(first, second, r) - rRest * (head(r) + 0.5 * rRest) + logFromCube(r);

        if (wanted == Result.LOG) return high + low;
        double factor = wanted == Result.LOG10 ? LOG10_E_HIGH : y;
        double product = high * factor;
        double rest = productError(high, factor, product) + low * factor;
        if (wanted == Result.LOG10) return product + (rest + high * LOG10_E_LOW);
        double exponent = product + rest;
        if (!(Math.abs(exponent) < LARGEST_EXPONENT)) return StrictMath.pow(x, y);
        return exp(exponent, sumError(product, rest, exponent));
    }

    /** The series of ln(1 + r), without its first two terms. */
    private static double logFromCube(double r) {
        double later = 1.0 / 6 - r * (1.0 / 7 - r * (1.0 / 8));
        return r * r * r * (1.0 / 3 - r * (1.0 / 4 - r * (1.0 / 5 - r * later)));
    }
}
