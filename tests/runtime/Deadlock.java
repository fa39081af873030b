/** Two threads take two locks in opposite orders. */
public class Deadlock {
    static class Fork {}

    static class Knife {}

    static volatile boolean hasKnife;

    static void grab(Object first, Object second) {
        synchronized (first) {
            hasKnife = true;
            synchronized (second) {
                System.out.println("got both");
            }
        }
    }

    public static synchronized void main(String[] args) {
        Fork fork = new Fork();
        Knife knife = new Knife();
        var spoon = new java.util.concurrent.locks.ReentrantLock();
        spoon.lock();
        new Thread(spoon::lock, "latecomer").start();
        synchronized (fork) {
            new Thread(() -> grab(knife, fork), "guest").start();
            while (!hasKnife) Thread.yield();
            grab(fork, knife);
        }
    }
}
