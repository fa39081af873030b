import litmus.*;

/** An object is published through a race. */
public class PublicationPlain extends TwoActors {
    static final class Point {
        int x, y, z;

        Point(int value) {
            x = y = z = value;
        }
    }

    static final class Slot {
        Point point;
    }

    final Slot slot = new Slot();

    public void actor1() {
        slot.point = new Point(1);
    }

    public void actor2() {
        idle(20);
        Point seen = slot.point;
        r1 = seen == null ? -1 : seen.x + seen.y + seen.z;
    }

    public void outcomes() {
        interesting("0|1|2", "It saw the object before its fields");
        acceptable("-1", "It saw no object");
        acceptable("3", "It saw the whole object");
    }
}
