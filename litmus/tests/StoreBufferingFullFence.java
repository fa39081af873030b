import java.lang.invoke.VarHandle;
import litmus.*;

/** StoreLoad: a full fence keeps a store before a later load. */
public class StoreBufferingFullFence extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.value = 1;
        VarHandle.fullFence();
        r1 = y.value;
    }

    public void actor2() {
        y.value = 1;
        VarHandle.fullFence();
        r2 = x.value;
    }

    public void outcomes() {
        forbidden("0, 0", "Each missed the other's store");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
