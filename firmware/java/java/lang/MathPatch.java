package java.lang;

import cortado.runtime.Exponentials;
import cortado.runtime.Trigonometry;

/** The functions for which HotSpot too has code of its own. The others are StrictMath's. */
final class MathPatch {
    public static double sin(double x) {
        return Trigonometry.sin(x);
    }

    public static double cos(double x) {
        return Trigonometry.cos(x);
    }

    public static double tan(double x) {
        return Trigonometry.tan(x);
    }

    public static double exp(double x) {
        return Exponentials.exp(x);
    }

    public static double log(double x) {
        return Exponentials.log(x);
    }

    public static double log10(double x) {
        return Exponentials.log10(x);
    }

    public static double pow(double x, double y) {
        return Exponentials.pow(x, y);
    }
}
