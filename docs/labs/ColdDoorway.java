import java.lang.invoke.VarHandle;
import litmus.*;

/** Doorway, with fences in the wrong place to order anything. They only empty the caches. */
public class ColdDoorway extends TwoActors {
    final Cell firstWants = new Cell(), secondWants = new Cell();

    public void actor1() {
        VarHandle.fullFence();
        firstWants.value = 1;
        r1 = secondWants.value;
    }

    public void actor2() {
        VarHandle.fullFence();
        secondWants.value = 1;
        r2 = firstWants.value;
    }

    public void outcomes() {
        interesting("0, 0", "Both went in");
        acceptable("0|1, 0|1", "At most one went in");
    }
}
