import litmus.*;

/** A plain long may be read and written in halves. */
public class WidePlain extends TwoActors {
    long x;

    public void actor1() {
        x = -1;
    }

    public void actor2() {
        long seen = 0;
        for (int turn = 0; turn < 6 && seen == 0; turn++) seen = x;
        r1 = (int) (seen >> 32);
        r2 = (int) seen;
    }

    public void outcomes() {
        interesting("0, -1", "Only the low half was new");
        interesting("-1, 0", "Only the high half was new");
        acceptable("0, 0", "The old value");
        acceptable("-1, -1", "The new value");
    }
}
