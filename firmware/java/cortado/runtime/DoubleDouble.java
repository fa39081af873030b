package cortado.runtime;

/** A number of about 106 bits, as the sum of two doubles. Math's tables are worked out in it. */
record DoubleDouble(double high, double low) {
    private static final long HEAD_MASK = -1L << 27;

    /** The first 26 bits. The product of two heads is exact, and so is a head's with a rest. */
    static double head(double value) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(value) & HEAD_MASK);
    }

    /** What the rounded sum has lost. The first term must be the larger, or zero. */
    static double sumError(double larger, double smaller, double sum) {
        return larger - sum + smaller;
    }

    /** What the rounded product has lost. */
    static double productError(double one, double other, double product) {
        double oneHead = head(one), oneRest = one - oneHead;
        double otherHead = head(other), otherRest = other - otherHead;
        return oneHead * otherHead - product + oneHead * otherRest + oneRest * otherHead
                + oneRest * otherRest;
    }

    /** The nearest whole number, for sizes below 2^51: a sum this large has no fraction. */
    static double nearestWhole(double value) {
        return value + 0x1.8p52 - 0x1.8p52;
    }

    private static DoubleDouble sum(double larger, double smaller) {
        double sum = larger + smaller;
        return new DoubleDouble(sum, sumError(larger, smaller, sum));
    }

    DoubleDouble times(DoubleDouble other) {
        double product = high * other.high;
        return sum(product,
                productError(high, other.high, product) + high * other.low + low * other.high);
    }

    DoubleDouble minus(DoubleDouble smaller) {
        double difference = high - smaller.high;
        return sum(difference, sumError(high, -smaller.high, difference) + low - smaller.low);
    }

    double head() {
        return head(high);
    }

    /** All that follows the head. */
    double tail() {
        return high - head() + low;
    }
}
