import litmus.*;

/** What a final field refers to is at least as new as the field. */
public class PublicationFinalArray extends TwoActors {
    static final class Table {
        final int[] entries = {1, 1, 1, 1, 1};
    }

    static final class Slot {
        Table table;
    }

    final Slot slot = new Slot();

    public void actor1() {
        slot.table = new Table();
    }

    public void actor2() {
        idle(40);
        Table seen = slot.table;
        r1 = seen == null ? -1 : seen.entries[0] + seen.entries[4];
    }

    public void outcomes() {
        forbidden("0|1", "It saw the array before its elements");
        acceptable("-1", "It saw no object");
        acceptable("2", "It saw the whole array");
    }
}
