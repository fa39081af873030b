import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Math's own functions give the nearest double where StrictMath is a bit off, and never stray. */
public class NearestMath {
    static final double[] SPECIAL = {
        0, -0.0, 1, -1, 0.5, -2, 3, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
        Double.MIN_VALUE, Double.MAX_VALUE,
    };

    static boolean areNeighbours(double one, double other) {
        return Math.abs(Double.doubleToLongBits(one) - Double.doubleToLongBits(other)) <= 1;
    }

    /** At each of the samples, the two functions differ. */
    static void compare(
            String name, DoubleUnaryOperator own, DoubleUnaryOperator strict, double... samples) {
        int strays = 0;
        for (double x : SPECIAL) {
            if (!areNeighbours(own.applyAsDouble(x), strict.applyAsDouble(x))) strays++;
        }
        Random random = new Random(name.hashCode());
        for (int i = 0; i < 100; i++) {
            double x = Math.scalb(random.nextDouble() - 0.3, random.nextInt(-30, 25));
            if (!areNeighbours(own.applyAsDouble(x), strict.applyAsDouble(x))) strays++;
        }
        StringBuilder line = new StringBuilder(name + ": " + strays + " strays;");
        for (double x : samples) line.append(' ').append(x).append(" gives ").append(own.applyAsDouble(x));
        System.out.println(line);
    }

    public static void main(String[] args) {
        compare("sin", Math::sin, StrictMath::sin, 4.4, 6.9, 7.2);
        compare("cos", Math::cos, StrictMath::cos, 0.1, 2.3, 6);
        compare("tan", Math::tan, StrictMath::tan, 2.2, 4, 7);
        compare("exp", Math::exp, StrictMath::exp, 1, 1.7, 2.1);
        compare("log", Math::log, StrictMath::log, 1.4, 1.6, 2.3);
        compare("log10", Math::log10, StrictMath::log10, 0.6, 1.1, 1.3);
        compare("1.05^x", x -> Math.pow(1.05, x), x -> StrictMath.pow(1.05, x), 1.1, 3.4, 4.7);
        compare("x^-7", x -> Math.pow(x, -7), x -> StrictMath.pow(x, -7), 1.9, 3.8, 6.1);

        int wrong = 0;
        for (double x : SPECIAL) {
            for (double y : SPECIAL) wrong += areNeighbours(Math.pow(x, y), StrictMath.pow(x, y)) ? 0 : 1;
        }
        for (long power = 1, n = 0; n < 16; n++, power *= 10) {
            if (Math.pow(10, n) != power || Math.log10(power) != n) wrong++;
        }
        System.out.println(wrong + " wrong powers");
        System.out.println(Math.pow(10, -5) + " " + Math.pow(-3, 33) + " " + Math.pow(1 + 1e-9, 1e9));
        System.out.println(Math.sin(Math.PI) + " " + Math.cos(Math.PI / 2) + " " + Math.tan(Math.PI / 2));
    }
}
