import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** Threads that come and go: their groups' lists, their reuse, and what an interrupt leaves behind. */
public class Rosters {
    static void parkUntilInterrupted() {
        while (!Thread.interrupted()) LockSupport.park();
    }

    static void groupKeepsItsOrder() throws InterruptedException {
        ThreadGroup group = new ThreadGroup("crew");
        List<Thread> crew = new ArrayList<>();
        for (int i = 0; i < 24; i++) crew.add(new Thread(group, Rosters::parkUntilInterrupted, "" + i));
        crew.forEach(Thread::start);
        for (int leaver : new int[] {0, 23, 3, 20, 11}) {
            crew.get(leaver).interrupt();
            crew.get(leaver).join();
        }
        Thread[] listed = new Thread[group.activeCount()];
        group.enumerate(listed);
        System.out.println(Arrays.stream(listed).map(Thread::getName).toList());
        group.interrupt();
        for (Thread member : crew) member.join();
        System.out.println("left " + group.activeCount() + ", group " + crew.get(1).getThreadGroup());
    }

    static int depth(int frames) { return frames == 0 ? 0 : 1 + depth(frames - 1); }

    /** Some outgrow their first stack, and each is started while others are ending. */
    static void shortThreads() throws InterruptedException {
        Semaphore places = new Semaphore(6);
        AtomicLong sum = new AtomicLong();
        for (int i = 0; i < 200; i++) {
            int frames = i % 8 == 0 ? 2 * i : 1;
            places.acquire();
            Thread thread = new Thread(() -> {
                sum.addAndGet(depth(frames) + Thread.currentThread().getName().length());
                places.release();
            }, "short" + i);
            thread.start();
        }
        places.acquire(6);
        System.out.println("sum " + sum);
    }

    static void interruptLeavesPermit() {
        Thread.currentThread().interrupt();
        System.out.println("flag " + Thread.interrupted());
        LockSupport.park();
        System.out.println("the park returned");
    }

    public static void main(String[] args) throws InterruptedException {
        groupKeepsItsOrder();
        shortThreads();
        interruptLeavesPermit();
    }
}
