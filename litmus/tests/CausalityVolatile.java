import litmus.*;

/** Happens-before is transitive: data reaches a third actor through two volatile flags. */
public class CausalityVolatile extends ThreeActors {
    final Cell data = new Cell();
    volatile int first, second;

    public void actor1() {
        data.value = 1;
        first = 1;
    }

    public void actor2() {
        r1 = first;
        second = 1;
    }

    public void actor3() {
        idle(20);
        r2 = second;
        r3 = data.value;
    }

    public void outcomes() {
        forbidden("1, 1, 0", "The third actor saw the effect, but not the cause");
        acceptable("0|1, 0|1, 0|1", "An interleaving");
    }
}
