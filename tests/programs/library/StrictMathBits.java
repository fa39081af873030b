import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** A checksum of the exact bits of each function and operator, over edge cases and random numbers. */
public class StrictMathBits {
    static final double[] EDGES = {
        0.0, -0.0, 1, -1, 0.5, 10, 1e22, 710, -710, Math.PI, Double.NaN, Double.MIN_VALUE,
        Double.MIN_NORMAL, Double.MAX_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
        0x1p31, -0x1p31, 0x1p63, -0x1p63,
    };

    static double pick(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> EDGES[random.nextInt(EDGES.length)];
            case 1 -> Double.longBitsToDouble(random.nextLong());
            case 2 -> random.nextInt() * 0x1p-31;
            default -> random.nextLong() * 0x1p-57;
        };
    }

    static void check(String name, int rounds, DoubleBinaryOperator function) {
        Random random = new Random(name.hashCode());
        long sum = 0;
        for (int i = 0; i < rounds; i++) {
            double x = i < EDGES.length ? EDGES[i] : pick(random);
            sum = 31 * sum + Double.doubleToLongBits(function.applyAsDouble(x, pick(random)));
        }
        System.out.println(name + " " + Long.toHexString(sum));
    }

    public static void main(String[] args) {
        int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 60;
        check("sin", rounds, (x, y) -> StrictMath.sin(x));
        check("cos", rounds, (x, y) -> StrictMath.cos(x));
        check("tan", rounds, (x, y) -> StrictMath.tan(x));
        check("asin", rounds, (x, y) -> StrictMath.asin(x));
        check("acos", rounds, (x, y) -> StrictMath.acos(x));
        check("atan", rounds, (x, y) -> StrictMath.atan(x));
        check("sinh", rounds, (x, y) -> StrictMath.sinh(x));
        check("cosh", rounds, (x, y) -> StrictMath.cosh(x));
        check("tanh", rounds, (x, y) -> StrictMath.tanh(x));
        check("log", rounds, (x, y) -> StrictMath.log(x));
        check("log10", rounds, (x, y) -> StrictMath.log10(x));
        check("log1p", rounds, (x, y) -> StrictMath.log1p(x));
        check("exp", rounds, (x, y) -> StrictMath.exp(x));
        check("expm1", rounds, (x, y) -> StrictMath.expm1(x));
        check("sqrt", rounds, (x, y) -> StrictMath.sqrt(x));
        check("cbrt", rounds, (x, y) -> StrictMath.cbrt(x));
        check("rint", rounds, (x, y) -> Math.rint(x) + Math.floor(y));
        check("atan2", rounds, StrictMath::atan2);
        check("pow", rounds, StrictMath::pow);
        check("hypot", rounds, StrictMath::hypot);
        check("remainder", rounds, StrictMath::IEEEremainder);
        check("+", rounds, (x, y) -> x + y);
        check("-", rounds, (x, y) -> x - y);
        check("*", rounds, (x, y) -> x * y);
        check("/", rounds, (x, y) -> x / y);
        check("%", rounds, (x, y) -> x % y);
        check("<", rounds, (x, y) -> (x < y ? 1 : 0) + (x > y ? 2 : 0) + (x == y ? 4 : 0));
        check("int", rounds, (x, y) -> (int) x);
        check("long", rounds, (x, y) -> (long) x);
        check("float +", rounds, (x, y) -> (float) x + (float) y);
        check("float -", rounds, (x, y) -> (float) x - (float) y);
        check("float *", rounds, (x, y) -> (float) x * (float) y);
        check("float /", rounds, (x, y) -> (float) x / (float) y);
        check("float %", rounds, (x, y) -> (float) x % (float) y);
        check("float <", rounds, (x, y) -> ((float) x < (float) y ? 1 : 0) + ((float) x >= (float) y ? 2 : 0));
        check("float int", rounds, (x, y) -> (float) (int) (float) x);
        check("float long", rounds, (x, y) -> (float) (long) (float) x);
    }
}
