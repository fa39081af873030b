import cortado.Processor;
import litmus.*;

/** A thread sees its own stores, even back on a core that cached the variable before them. */
public class ThreadMigration extends OneActor {
    final Cell data = new Cell();

    public void actor1() {
        int home = Processor.currentCore();
        r1 = data.value;
        Processor.pinTo((home + 1) % Runtime.getRuntime().availableProcessors());
        data.value = 1;
        Processor.pinTo(home);
        r2 = data.value;
    }

    public int mostRounds() {
        return 10;
    }

    public void outcomes() {
        forbidden("0, 0", "It missed its own store");
        acceptable("0, 1", "It saw its own store");
    }
}
