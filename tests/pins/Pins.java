import cortado.Pin;
import cortado.Processor;

/** Checks cortado.Pin against the script in run.sh, and prints "done" if all is well. */
public class Pins {
    private static final long MILLISECOND = Processor.clockHz() / 1000;

    private interface Action {
        void run() throws InterruptedException;
    }

    private static void check(boolean holds, String claim) {
        if (!holds) System.out.println("untrue: " + claim);
    }

    private static void checkThrows(Class<?> expected, Action action) {
        try {
            action.run();
            check(false, "it throws " + expected);
        } catch (InterruptedException | RuntimeException thrown) {
            check(thrown.getClass() == expected, thrown + " is a " + expected);
        }
    }

    private static void checkTime(long millis, String what) {
        check(Processor.cycles() / MILLISECOND == millis, what.concat(" is on time"));
    }

    private static int takeEdges(Pin pin) throws InterruptedException {
        int count = 0;
        while (pin.awaitEdge(0)) count++;
        return count;
    }

    private static void outputs() throws InterruptedException {
        Pin pin = Pin.gpio(15);
        pin.watch(Pin.Edge.BOTH);
        pin.toggle();
        check(pin.isHigh() && pin.awaitEdge(1), "an output sees its own rise");
        pin.set(false);
        check(!pin.isHigh() && pin.awaitEdge(1), "and its own fall");
        pin.release();
        Pin.led(7).set(true);
        Pin.led(0).toggle();
        Pin.led(7).toggle();
    }

    private static void mistakes() {
        checkThrows(IllegalArgumentException.class, () -> Pin.led(8));
        checkThrows(IllegalArgumentException.class, () -> Pin.button(-1));
        checkThrows(IllegalArgumentException.class, () -> Pin.gpio(16));
        checkThrows(UnsupportedOperationException.class, () -> Pin.button(0).set(true));
        checkThrows(IllegalStateException.class, () -> Pin.button(7).awaitEdge());
    }

    private static void waiting() throws InterruptedException {
        Pin button = Pin.button(0);
        button.watch(Pin.Edge.RISING);
        button.awaitEdge();
        checkTime(1000, "a press");
        check(button.isHigh(), "the button is down");
        check(!button.awaitEdge(500), "a release is no rise");
        checkTime(1500, "a timeout");
        check(button.awaitEdge(Long.MAX_VALUE), "the longest timeout waits");
        checkTime(100_000, "a press after the alarms' 32 bits have wrapped round");
    }

    private static void counting() throws InterruptedException {
        Pin pin = Pin.gpio(3);
        pin.watch(Pin.Edge.FALLING);
        Processor.sleepUntil(102_000 * MILLISECOND);
        check(takeEdges(pin) == 2, "edges are kept while nobody waits");
        pin.watch(Pin.Edge.BOTH);
        Processor.sleepUntil(104_000 * MILLISECOND);
        pin.watch(Pin.Edge.BOTH);
        check(takeEdges(pin) == 0, "a watch starts afresh");
    }

    private static void sharing() throws InterruptedException {
        Pin pin = Pin.gpio(3);
        Thread other = new Thread(() -> checkThrows(InterruptedException.class, () -> {
            pin.awaitEdge();
            checkTime(105_000, "the edge for the higher priority");
            Processor.sleepUntil(107_000 * MILLISECOND);
            pin.awaitEdge();
        }));
        other.setPriority(Thread.MAX_PRIORITY);
        other.start();
        pin.awaitEdge();
        checkTime(106_000, "the edge for the lower priority");
        Processor.sleepUntil(108_000 * MILLISECOND);
        other.interrupt();
        other.join();
    }

    public static void main(String[] args) throws InterruptedException {
        outputs();
        mistakes();
        waiting();
        counting();
        sharing();
        System.out.println("done");
    }
}
