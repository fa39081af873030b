import java.lang.invoke.VarHandle;
import litmus.*;

/** A release fence is too weak to keep a store before a later load. */
public class StoreBufferingReleaseFence extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
        VarHandle.releaseFence();
        r1 = y.value;
    }

    public void actor2() {
        y.value = 1;
        VarHandle.releaseFence();
        r2 = x.value;
    }

    public void outcomes() {
        interesting("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
