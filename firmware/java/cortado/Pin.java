package cortado;

/**
 * An LED, a button or a GPIO pin. High means lit, pressed, or 3.3 V. Any thread may use any pin,
 * and two objects with the same kind and number stand for the same one.
 */
public final class Pin {
    /** The changes of level that {@link #watch} counts. */
    public enum Edge { RISING, FALLING, BOTH }

    private static final long NO_DEADLINE = Long.MAX_VALUE;
    private static final int MILLIS_PER_SECOND = 1000;

    private final String kind;
    private final int number;
    private final int bit;

    private Pin(String kind, int number, int bit) {
        this.kind = kind;
        this.number = number;
        this.bit = bit;
        if (bit < 0) throw new IllegalArgumentException("there is no " + this);
    }

    public static Pin led(int number) {
        return new Pin("led", number, ledBit(number));
    }

    public static Pin button(int number) {
        return new Pin("button", number, buttonBit(number));
    }

    /** It is an input, pulled low, until it is set. */
    public static Pin gpio(int number) {
        return new Pin("gpio", number, gpioBit(number));
    }

    public boolean isHigh() {
        return level(bit);
    }

    /** Makes the pin an output with this level. */
    public void set(boolean high) {
        drive(outputBit(), high);
    }

    /** Sets the pin low if it is set high, and otherwise high. */
    public void toggle() {
        invert(outputBit());
    }

    /** Makes the pin an input again. */
    public void release() {
        stopDriving(bit);
    }

    /** Counts such edges from now on, starting at none. */
    public void watch(Edge edge) {
        java.util.Objects.requireNonNull(edge);
        startCounting(bit, edge != Edge.FALLING, edge != Edge.RISING);
    }

    /** Stops counting. A thread that is waiting goes on waiting. */
    public void unwatch() {
        startCounting(bit, false, false);
    }

    /** Takes one of the edges that have been counted, and sleeps until there is one. */
    public void awaitEdge() throws InterruptedException {
        awaitEdgeUntil(NO_DEADLINE);
    }

    /** The same, but gives false if there is none within the time, which may be 0. */
    public boolean awaitEdge(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long cyclesPerMilli = Processor.clockHz() / MILLIS_PER_SECOND;
        long now = Processor.cycles();
        boolean isEndless = millis >= (NO_DEADLINE - now) / cyclesPerMilli;
        return awaitEdgeUntil(isEndless ? NO_DEADLINE : now + millis * cyclesPerMilli);
    }

    /** Such as "button0", which is also its name in the simulator. */
    @Override
    public String toString() {
        return kind + number;
    }

    private boolean awaitEdgeUntil(long cycle) throws InterruptedException {
        if (!isWatched(bit)) throw new IllegalStateException(this + " is not watched");
        while (!takeEdge(bit, cycle)) {
            if (Thread.interrupted()) throw new InterruptedException();
            if (Processor.cycles() >= cycle) return false;
        }
        return true;
    }

    private int outputBit() {
        if (isButton(bit)) throw new UnsupportedOperationException(this + " is no output");
        return bit;
    }

    // Each gives -1 if there is no such pin.
    private static native int ledBit(int number);

    private static native int buttonBit(int number);

    private static native int gpioBit(int number);

    private static native boolean isButton(int bit);

    private static native boolean level(int bit);

    private static native void drive(int bit, boolean high);

    private static native void invert(int bit);

    private static native void stopDriving(int bit);

    private static native void startCounting(int bit, boolean rises, boolean falls);

    private static native boolean isWatched(int bit);

    private static native boolean takeEdge(int bit, long deadline);
}
