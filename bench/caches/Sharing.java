import cortado.Processor;

/** Cycles per step of three ways to share data, with one worker on each core. Argument: cores. */
public class Sharing {
    static final int STEPS = 300, READS = 8;

    static final int[] table = new int[64];
    static volatile int version;

    static final class Account {
        int balance, bookings;
    }

    static final Account[] accounts = new Account[64];

    enum Work {
        /** Reads a table that never changes. */
        READ,
        /** The same, after a volatile read. */
        POLL,
        /** Updates a random account under its lock. */
        LOCK
    }

    static int step(Work work, int random) {
        if (work == Work.LOCK) {
            Account account = accounts[random >>> 26];
            synchronized (account) {
                account.bookings++;
                return account.balance += random;
            }
        }
        int sum = work == Work.POLL ? version : 0;
        for (int i = 0; i < READS; i++) sum += table[(random >>> 26) + 8 * i & 63];
        return sum;
    }

    static long cyclesFor(Work work, int core, long start) throws InterruptedException {
        Processor.sleepUntil(start);
        long begun = Processor.cycles();
        int random = core;
        for (int i = 0; i < STEPS; i++) {
            random = 1664525 * random + 1013904223 + (step(work, random) & 1);
        }
        return Processor.cycles() - begun;
    }

    public static void main(String[] args) throws InterruptedException {
        for (int i = 0; i < accounts.length; i++) accounts[i] = new Account();
        Thread[] workers = new Thread[Integer.parseInt(args[0])];
        long[][] cycles = new long[Work.values().length][workers.length];
        long start = Processor.cycles() + Processor.clockHz() / 10;

        for (int i = 0; i < workers.length; i++) {
            int core = i;
            workers[i] = new Thread(() -> {
                Processor.pinTo(core);
                try {
                    for (Work work : Work.values()) {
                        cycles[work.ordinal()][core] =
                            cyclesFor(work, core, start * (1 + work.ordinal()));
                    }
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            });
            workers[i].start();
        }
        for (Thread worker : workers) worker.join();

        for (long[] ofCores : cycles) {
            long sum = 0;
            for (long ofCore : ofCores) sum += ofCore;
            System.out.print(" " + sum / (STEPS * workers.length) + " |");
        }
    }
}
