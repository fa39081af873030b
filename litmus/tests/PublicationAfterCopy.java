import litmus.*;

/**
 * The reader copies an array that ends just where an object is about to be born. The copy must not
 * read ahead into that place (rule M5).
 */
public class PublicationAfterCopy extends TwoActors {
    static final class Point {
        final int x, y, z;

        Point(int value) {
            x = y = z = value;
        }
    }

    static final class Slot {
        Point point;
    }

    final Slot slot = new Slot();
    final byte[] copy = new byte[32];
    volatile byte[] array;
    volatile boolean hasLooked;

    public void actor1() {
        array = new byte[32];
        while (!hasLooked) continue;
        slot.point = new Point(1);
    }

    public void actor2() {
        byte[] last;
        while ((last = array) == null) continue;
        System.arraycopy(last, 1, copy, 0, last.length - 1);
        hasLooked = true;
        idle(40);
        Point seen = slot.point;
        r1 = seen == null ? -1 : seen.x + seen.y + seen.z;
    }

    public void outcomes() {
        forbidden("0|1|2", "It saw the place as it was before the object");
        acceptable("-1", "It saw no object");
        acceptable("3", "It saw the whole object");
    }
}
