import java.lang.invoke.VarHandle;
import litmus.*;

/** With a full fence between their reads, the readers agree. */
public class IriwFullFence extends FourActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        x.setOpaque(1);
    }

    public void actor2() {
        y.setOpaque(1);
    }

    public void actor3() {
        r1 = x.getOpaque();
        VarHandle.fullFence();
        r2 = y.getOpaque();
    }

    public void actor4() {
        r3 = y.getOpaque();
        VarHandle.fullFence();
        r4 = x.getOpaque();
    }

    public void outcomes() {
        forbidden("1, 0, 1, 0", "The readers disagree on the order of the stores");
        acceptable("0|1, 0|1, 0|1, 0|1", "An interleaving");
    }
}
