import litmus.*;

/** An array that is published through a race has its class, its length and zeros, never junk. */
public class PublicationDefaults extends TwoActors {
    static final class Slot {
        Object array;
    }

    final Slot slot = new Slot();

    public void actor1() {
        slot.array = new int[9];
    }

    public void actor2() {
        idle(30);
        Object seen = slot.array;
        r1 = seen == null ? -1 : seen instanceof int[] array ? array.length : 0;
        if (seen instanceof int[] array) r2 = array[0] | array[4] | array[8];
    }

    public void outcomes() {
        forbidden("0, 0", "The class or the length was missing");
        acceptable("-1, 0", "It saw no array");
        acceptable("9, 0", "It saw nine zeros");
    }
}
