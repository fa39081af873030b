import litmus.*;

/**
 * The reader loads past the end of an array, just where an object is about to be born. Its cache
 * must keep nothing of that place (rule M5).
 */
public class PublicationPastArrayEnd extends TwoActors {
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
    volatile int[] array;
    volatile boolean hasLooked;

    public void actor1() {
        array = new int[4];
        while (!hasLooked) continue;
        slot.point = new Point(1);
    }

    public void actor2() {
        int[] last;
        while ((last = array) == null) continue;
        try {
            r1 = last[4] + 1;
        } catch (ArrayIndexOutOfBoundsException expected) {
            hasLooked = true;
        }
        idle(200);
        Point seen = slot.point;
        r1 = seen == null ? -1 : seen.x + seen.y + seen.z;
    }

    public int mostRounds() {
        return 10;
    }

    public void outcomes() {
        forbidden("0|1|2", "It saw the place as it was before the object");
        acceptable("-1", "It saw no object");
        acceptable("3", "It saw the whole object");
    }
}
