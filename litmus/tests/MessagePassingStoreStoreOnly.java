import java.lang.invoke.VarHandle;
import litmus.*;

/** The writer's fence is no use if the reader has none. */
public class MessagePassingStoreStoreOnly extends TwoActors {
    final Cell data = new Cell(), flag = new Cell();

    public void actor1() {
        data.value = 1;
        VarHandle.storeStoreFence();
        flag.value = 1;
    }

    public void actor2() {
        r1 = flag.value;
        r2 = data.value;
    }

    public void outcomes() {
        interesting("1, 0", "It saw the flag, but stale data");
        acceptable("0|1, 0|1", "An interleaving");
    }
}
