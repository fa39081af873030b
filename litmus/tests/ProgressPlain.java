import litmus.*;

/** A loop of plain reads may never see a store. This one gives up long after it was made. */
public class ProgressPlain extends TwoActors {
    final Cell flag = new Cell();

    public void actor1() {
        flag.value = 1;
    }

    public void actor2() {
        for (int turn = 0; turn < 500 && flag.value == 0; turn++) continue;
        r1 = flag.value;
    }

    public int mostRounds() {
        return 20;
    }

    public void outcomes() {
        interesting("0", "The flag stayed stale");
        acceptable("1", "It saw the flag");
    }
}
