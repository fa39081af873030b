import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Threads race, with no locks, to move self-checking parcels between a few slots of every kind and
 * their own frames, while they allocate. Meant for a tiny heap, with --verify. Arguments: rounds,
 * and optionally "eager", to have one collection follow another.
 */
public class Soak {
    static final int THREADS = 5, KEEPSAKES = 64, MOST_DEPTH = 12, NAP_NANOS = 500_000;

    static final class Parcel implements Cloneable {
        final int id;
        final int[] contents;
        Parcel attached;

        Parcel(int id) {
            this.id = id;
            contents = new int[] {id, ~id};
        }

        Parcel copy() {
            try {
                return (Parcel) clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static final class Watch extends WeakReference<Parcel> {
        Watch(Parcel parcel) { super(parcel); }
    }

    /** Long-lived, and scattered among garbage, so that the collector moves it. */
    static final class Keepsake {
        int count;
    }

    static Parcel left, right;
    static volatile Parcel newest;
    static final Parcel[] archive = new Parcel[128];
    static final Parcel[] rack = new Parcel[4];
    static final AtomicReference<Parcel> tray = new AtomicReference<>();
    static volatile boolean isDamaged;

    static final class Racer extends Thread {
        final Keepsake[] keepsakes = new Keepsake[KEEPSAKES];
        final int[] counts = new int[KEEPSAKES];
        final AtomicReference<Keepsake> favourite = new AtomicReference<>();
        final Parcel[] shelf = new Parcel[rack.length];
        final Watch[] watches = new Watch[4];
        Object litter;
        int random, rounds, favouriteIndex;

        Racer(int seed, int rounds) {
            random = seed;
            this.rounds = rounds;
            if (seed == THREADS - 1) setPriority(MAX_PRIORITY); // The firmware treats it differently.
        }

        int next(int mask) {
            random = random * 1103515245 + 12345;
            return random >>> 16 & mask;
        }

        static Parcel check(Parcel parcel) {
            if (parcel != null && (parcel.contents[0] != parcel.id || parcel.contents[1] != ~parcel.id)) isDamaged = true;
            return parcel;
        }

        void count() {
            int index = next(KEEPSAKES - 1);
            Keepsake keepsake = keepsakes[index];
            if (keepsake == null || next(31) == 0 && index != favouriteIndex) {
                keepsake = keepsakes[index] = new Keepsake();
                counts[index] = 0;
            }
            for (int i = next(7); i >= 0; i--) {
                if (keepsake.count++ != counts[index]++ || keepsake != keepsakes[index]) isDamaged = true;
            }
            if (next(63) != 0) return;
            if (!favourite.compareAndSet(keepsakes[favouriteIndex], keepsake)) isDamaged = true;
            favouriteIndex = index;
        }

        Parcel trade(Parcel mine) {
            Parcel theirs;
            switch (next(15)) {
                case 0, 1 -> { theirs = left; left = mine; }
                case 2 -> { theirs = right; right = mine; }
                case 3 -> { right = mine; theirs = null; }
                case 4 -> theirs = right;
                case 5 -> { int slot = next(3); theirs = rack[slot]; rack[slot] = mine; }
                case 6 -> theirs = tray.getAndSet(mine);
                case 7 -> { System.arraycopy(shelf, 0, rack, 0, rack.length); theirs = mine; }
                case 8 -> { int slot = next(3); theirs = shelf[slot]; shelf[slot] = mine; }
                case 9 -> { theirs = rack.clone()[next(3)]; }
                case 10 -> theirs = null;
                case 11 -> theirs = next(15) == 0 ? watches[next(watches.length - 1)].get() : mine;
                case 12 -> theirs = (mine == null ? new Parcel(random) : mine).copy();
                case 13 -> theirs = mine == null ? null : mine.attached;
                default -> {
                    theirs = new Parcel(random);
                    theirs.attached = new Parcel(~random);
                }
            }
            return check(theirs);
        }

        /** Adds to a parcel that another thread has just made, and keeps some of what weak loads give. */
        void file() {
            Parcel host = newest;
            if (host != null && host.attached == null) host.attached = new Parcel(random);
            if (next(7) != 0) return;
            int slot = next(archive.length - 1);
            if (archive[slot] != null) check(check(archive[slot]).attached);
            Parcel revived = next(3) == 0 ? watches[next(watches.length - 1)].get() : null;
            archive[slot] = revived != null ? revived : (newest = new Parcel(slot));
            if (next(3) == 0) watches[next(watches.length - 1)] = new Watch(new Parcel(slot));
        }

        Parcel play(Parcel mine, int depth) {
            for (int turns = depth % 4 == 0 ? 3 : 1; turns > 0 && rounds > 0; turns--, rounds--) {
                Parcel theirs = trade(mine);
                count();
                file();
                litter = new int[next(31)];
                if (depth < MOST_DEPTH) check(play(depth % 2 == 0 ? null : theirs, depth + 1));
                mine = check(theirs);
            }
            return mine;
        }

        @Override
        public void run() {
            java.util.Arrays.fill(watches, new Watch(null));
            favourite.set(keepsakes[0] = new Keepsake());
            for (Parcel mine = null; rounds > 0; ) {
                mine = play(mine, 0);
                if (getPriority() > NORM_PRIORITY) LockSupport.parkNanos(NAP_NANOS);
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> isDamaged = true);
        Racer[] racers = new Racer[THREADS];
        for (int i = 0; i < THREADS; i++) (racers[i] = new Racer(i, Integer.parseInt(args[0]))).start();
        Thread.currentThread().setPriority(Thread.NORM_PRIORITY + 1); // The collector inherits it.
        for (Racer racer : racers) {
            while (args.length > 1 && racer.isAlive()) System.gc();
            racer.join();
        }
        System.out.println(isDamaged ? "damaged" : "intact");
    }
}
