import java.lang.invoke.VarHandle;
import litmus.*;

/** StoreStore and LoadLoad: the two weakest fences are enough to pass a message. */
public class MessagePassingLoadLoad extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        VarHandle.storeStoreFence();
        flag.value = 1;
    }

    public void actor2() {
        r1 = flag.value;
        VarHandle.loadLoadFence();
        r2 = data.value;
    }

    public void outcomes() {
        forbidden("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
