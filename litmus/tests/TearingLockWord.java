import litmus.*;

/** An object's lock and its identity hash share a word, and neither may disturb the other. */
public class TearingLockWord extends TwoActors {
    final Cell x = new Cell();
    int firstHash;

    public void actor1() {
        synchronized (x) { x.value++; }
        synchronized (x) { x.value++; }
    }

    public void actor2() {
        firstHash = System.identityHashCode(x);
    }

    public void afterwards() {
        r1 = x.value;
        r2 = firstHash == System.identityHashCode(x) ? 1 : 0;
    }

    public void outcomes() {
        forbidden("2, 0", "The hash changed");
        acceptable("2, 1", "Both survived");
    }
}
