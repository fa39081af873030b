package cortado.runtime;

import static cortado.runtime.DoubleDouble.head;
import static cortado.runtime.DoubleDouble.nearestWhole;
import static cortado.runtime.DoubleDouble.sumError;

/**
 * Math.sin, cos and tan, as exact as {@link Exponentials}. An angle is some steps of a table of
 * sines, and a small rest r: sin(a + r) = sin(a) cos(r) + cos(a) sin(r).
 */
public final class Trigonometry {
    private static final int QUARTER = 64; // steps in a right angle
    private static final double LARGEST_ANGLE = 800_000; // below 2^25 steps
    private static final double SMALLEST_REST = 0x1p-20;

    // A step. The first two parts have 28 bits, so their products with a count of steps are exact.
    private static final double STEP_HEAD = 0x1.921fb54p-6;
    private static final double STEP_MIDDLE = 0x1.10b4612p-36;
    private static final double STEP_TAIL = -0x1.676733ae8fe48p-66;

    private static final double[] SINE_HEADS = new double[4 * QUARTER];
    private static final double[] SINE_TAILS = new double[4 * QUARTER];

    static {
        // sin(a + step) = 2 cos(step) sin(a) - sin(a - step)
        DoubleDouble twiceCosine = new DoubleDouble(0x1.ffd886084cd0dp0, -0x1.1354d4556e4cbp-54);
        DoubleDouble sine = new DoubleDouble(0x1.92155f7a3667ep-6, -0x1.b1d63091a013p-64);
        DoubleDouble previous = new DoubleDouble(0, 0);
        for (int i = 1; i < QUARTER; i++) {
            enter(i, sine.head(), sine.tail());
            DoubleDouble next = twiceCosine.times(sine).minus(previous);
            previous = sine;
            sine = next;
        }
        enter(QUARTER, 1, 0);
    }

    private enum Ratio { SINE, COSINE, TANGENT }

    private Trigonometry() {}

    private static void enter(int steps, double head, double tail) {
        SINE_HEADS[steps] = SINE_HEADS[2 * QUARTER - steps] = head;
        SINE_TAILS[steps] = SINE_TAILS[2 * QUARTER - steps] = tail;
        SINE_HEADS[2 * QUARTER + steps] = SINE_HEADS[4 * QUARTER - steps] = -head;
        SINE_TAILS[2 * QUARTER + steps] = SINE_TAILS[4 * QUARTER - steps] = -tail;
    }

    public static double sin(double x) {
        double sine = tryToCompute(Ratio.SINE, x);
        return Double.isNaN(sine) ? StrictMath.sin(x) : sine;
    }

    public static double cos(double x) {
        double cosine = tryToCompute(Ratio.COSINE, x);
        return Double.isNaN(cosine) ? StrictMath.cos(x) : cosine;
    }

    public static double tan(double x) {
        double tangent = tryToCompute(Ratio.TANGENT, x);
        return Double.isNaN(tangent) ? StrictMath.tan(x) : tangent;
    }

    /** NaN for an angle that is huge or very near a multiple of 90 degrees: it needs more of pi. */
    private static double tryToCompute(Ratio ratio, double x) {
        if (!(Math.abs(x) < LARGEST_ANGLE)) return Double.NaN;
        double steps = nearestWhole(x * (1 / STEP_HEAD));
        double first = x - steps * STEP_HEAD, second = steps * -STEP_MIDDLE;
        double rough = first + second;
        double rHead = head(rough);
        double rTail = rough - rHead + (sumError(first, second, rough) - steps * STEP_TAIL);
        int count = (int) steps + (ratio == Ratio.COSINE ? QUARTER : 0);
        if ((count & QUARTER - 1) == 0 && Math.abs(rough) < SMALLEST_REST) return Double.NaN;

        double sineHigh = sineHigh(count, rHead), sineLow = sineLow(count, rHead, rTail);
        if (ratio != Ratio.TANGENT) return sineHigh + sineLow;
        count += QUARTER;
        return quotient(sineHigh, sineLow, sineHigh(count, rHead), sineLow(count, rHead, rTail));
    }

    private static int index(int steps) {
        return steps & 4 * QUARTER - 1;
    }

    private static double sineHigh(int steps, double rHead) {
        return SINE_HEADS[index(steps)] + SINE_HEADS[index(steps + QUARTER)] * rHead;
    }

    /** All that sineHigh() leaves out. */
    private static double sineLow(int steps, double rHead, double rTail) {
        double sineHead = SINE_HEADS[index(steps)], sineTail = SINE_TAILS[index(steps)];
        double cosineHead = SINE_HEADS[index(steps + QUARTER)];
        double cosineTail = SINE_TAILS[index(steps + QUARTER)];
        double r = rHead + rTail, square = r * r;
        double cosineSeries = -1.0 / 2 + square * (1.0 / 24 - square * (1.0 / 720));
        double sineSeries = r * (-1.0 / 6 + square * (1.0 / 120 - square * (1.0 / 5040)));
        double slope = cosineHead * rHead;
        return sumError(sineHead, slope, sineHead + slope) + sineTail + cosineHead * rTail
                + cosineTail * r + square * ((sineHead + sineTail) * cosineSeries
                        + (cosineHead + cosineTail) * sineSeries);
    }

    private static double quotient(double high, double low, double byHigh, double byLow) {
        double divisor = byHigh + byLow;
        double guess = head((high + low) / divisor);
        double byRest = byHigh - head(divisor) + byLow;
        return guess + (high - guess * head(divisor) + low - guess * byRest) / divisor;
    }
}
