import litmus.*;

/** Happens-before is transitive: data reaches a third actor through two locks. */
public class CausalityLocked extends ThreeActors {
    final Cell data = new Cell(), first = new Cell(), second = new Cell();

    public void actor1() {
        data.value = 1;
        synchronized (first) { first.value = 1; }
    }

    public void actor2() {
        synchronized (first) { r1 = first.value; }
        synchronized (second) { second.value = 1; }
    }

    public void actor3() {
        idle(20);
        synchronized (second) { r2 = second.value; }
        r3 = data.value;
    }

    public void outcomes() {
        forbidden("1, 1, 0", "The third actor saw the effect, but not the cause");
        acceptable("0|1, 0|1, 0|1", "An interleaving");
    }
}
