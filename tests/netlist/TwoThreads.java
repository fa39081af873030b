import cortado.Pin;

/** Two threads add under a lock, and the second then waits for the first by way of two pins. */
public class TwoThreads extends Thread {
    private static final Pin OUTPUT = Pin.gpio(0);
    private static final Pin INPUT = Pin.gpio(1);

    private static long sum;

    private static synchronized void add(long value) {
        sum += value;
    }

    private static void addProducts(int factor) {
        for (int i = 1; i <= 50; i++) add((long) factor * i);
    }

    @Override
    public void run() {
        addProducts(-123_456_789);
        try {
            INPUT.awaitEdge();
        } catch (InterruptedException never) {
            throw new AssertionError(never);
        }
        Pin.led(1).set(Pin.button(0).isHigh());
    }

    public static void main(String[] args) throws InterruptedException {
        INPUT.watch(Pin.Edge.RISING);
        Thread other = new TwoThreads();
        other.start();
        addProducts(987_654_321);
        OUTPUT.set(true);
        other.join();
        Pin.led(4).set(args.length == 0);
        System.out.println(sum);
        System.out.println((long) (sum / 3.0 * 1.5));
    }
}
