import litmus.*;

/** An object that is published through a volatile field is whole. */
public class PublicationVolatile extends TwoActors {
    static final class Point {
        int x, y, z;

        Point(int value) {
            x = y = z = value;
        }
    }

    volatile Point point;

    public void actor1() {
        point = new Point(1);
    }

    public void actor2() {
        idle(20);
        Point seen = point;
        r1 = seen == null ? -1 : seen.x + seen.y + seen.z;
    }

    public void outcomes() {
        forbidden("0|1|2", "It saw the object before its fields");
        acceptable("-1", "It saw no object");
        acceptable("3", "It saw the whole object");
    }
}
