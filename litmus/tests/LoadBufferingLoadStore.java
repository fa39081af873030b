import java.lang.invoke.VarHandle;
import litmus.*;

/** LoadStore: an acquire fence or a release fence keeps a load before a later store. */
public class LoadBufferingLoadStore extends TwoActors {
    final Cell x = new Cell(), y = new Cell();

    public void actor1() {
        r1 = x.value;
        VarHandle.acquireFence();
        y.value = 1;
    }

    public void actor2() {
        r2 = y.value;
        VarHandle.releaseFence();
        x.value = 1;
    }

    public void outcomes() {
        forbidden("1, 1", "Each load saw a store that follows the other load");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
