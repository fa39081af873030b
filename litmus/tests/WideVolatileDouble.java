import litmus.*;

/** A volatile double is read and written whole. */
public class WideVolatileDouble extends TwoActors {
    volatile double x;
    double allOnes = Double.longBitsToDouble(-1);

    public void actor1() {
        x = allOnes;
    }

    public void actor2() {
        long seen = 0;
        for (int turn = 0; turn < 6 && seen == 0; turn++) seen = Double.doubleToRawLongBits(x);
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
