/** Which locks go in a program that starts no thread. The "expect" lines are as in Shapes.java. */
public class OneThread {
    static final Object LOCK = new Object();
    static int count;

    // expect 0 LOCK
    // expect 1 NULL_CHECK
    static void shortHold(Object lock, int[] array) {
        synchronized (lock) {
            if (count > 0) array[count] = 1;
        }
    }

    // expect 0 LOCK
    static synchronized void nestedHolds() {
        synchronized (LOCK) {
            count++;
        }
    }

    // expect 1 ^LOCK
    static synchronized void holdAroundLoop() {
        while (count != 1) count *= 3;
    }

    // expect 1 ^LOCK
    static synchronized boolean holdAroundCall() { return Thread.holdsLock(OneThread.class); }

    public static void main(String[] args) {
        try {
            count = args[0].length();
        } catch (RuntimeException e) {
            shortHold(args, new int[count]);
            nestedHolds();
            holdAroundLoop();
            holdAroundCall();
        }
    }
}
