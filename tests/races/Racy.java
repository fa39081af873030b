import java.util.ArrayList;
import java.util.List;

/**
 * Has one data race of each shape, which Racy.races lists. The second thread starts only after the
 * first has ended and the collector has moved their objects, but nothing orders the two.
 */
public class Racy {
    static class Base {
        long inherited;
    }

    static final class Shared extends Base {
        int underTwoLocks;
        int afterRelease;
        int onlyRead = 1;
        final byte[] bytes = new byte[2];
        final double[][] rows = new double[1][];
        final List<String> names = new ArrayList<>();
    }

    record Immutable(int value) {}

    static Immutable published;
    static volatile boolean flag;

    static void first(Shared shared) {
        shared.inherited = shared.onlyRead;
        synchronized (Base.class) {
            shared.underTwoLocks++;
        }
        flag = true;
        shared.afterRelease = 1;
        shared.bytes[0] = 1;
        shared.rows[0] = new double[1];
        shared.names.add("first");
        published = new Immutable(1);
    }

    static void second(Shared shared) {
        shared.inherited = shared.onlyRead;
        synchronized (Shared.class) {
            shared.underTwoLocks++;
        }
        int sum = flag ? shared.afterRelease : 0;
        shared.bytes[1] = 1;
        sum += shared.rows[0].length;
        sum += shared.names.size();
        sum += published.value();
        System.out.println(sum);
    }

    public static void main(String[] args) throws InterruptedException {
        Shared shared = new Shared();
        new Thread(() -> first(shared), "first").start();
        Thread.sleep(20);
        Garbage.collectSeveralTimes();
        new Thread(() -> second(shared), "second").start();
    }
}
