import java.util.concurrent.atomic.AtomicLong;
import litmus.*;

/** An atomic update of a long changes both halves at once. */
public class WideAtomic extends TwoActors {
    final AtomicLong x = new AtomicLong();

    public void actor1() {
        x.decrementAndGet();
    }

    public void actor2() {
        long seen = 0;
        for (int turn = 0; turn < 6 && seen == 0; turn++) seen = x.get();
        r1 = (int) (seen >> 32);
        r2 = (int) seen;
    }

    public void outcomes() {
        forbidden("0, -1", "Only the low half was new");
        forbidden("-1, 0", "Only the high half was new");
        acceptable("0, 0", "The old value");
        acceptable("-1, -1", "The new value");
    }
}
