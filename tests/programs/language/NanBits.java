/** The bits of NaNs, which Java leaves open, are those that HotSpot gives on x86-64. */
public class NanBits {
    static void show(String name, double value) {
        System.out.println(name + " " + Long.toHexString(Double.doubleToRawLongBits(value)));
    }

    static void show(String name, float value) {
        System.out.println(name + " " + Integer.toHexString(Float.floatToRawIntBits(value)));
    }

    static void combine(double x, double y) {
        show("+", x + y);
        show("-", x - y);
        show("*", x * y);
        show("/", x / y);
        show("sqrt", Math.sqrt(y));
        show("float", (float) y);
        show("float -", (float) x - (float) y);
        show("float *", (float) x * (float) y);
        show("float /", (double) ((float) x / (float) y));
    }

    public static void main(String[] args) {
        combine(0, 0);
        combine(0, Double.NEGATIVE_INFINITY);
        combine(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY);
        combine(Double.NaN, -1);
        combine(-1, Double.NaN);
        combine(2, Double.longBitsToDouble(0xfff123456789abcdL));
        combine(Double.longBitsToDouble(0x7ff0000000000001L), 2);
    }
}
