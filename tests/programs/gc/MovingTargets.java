import java.util.concurrent.atomic.AtomicReferenceArray;

/** Scattered objects are locked, counted in, hashed, swapped, copied and cloned while the collector packs them. */
public class MovingTargets {
    static final int THREADS = 4, TARGETS = 1024, ROUNDS = 5000;

    static class Target implements Cloneable {
        final int id;
        final int[] tally;
        int hash, hits;
        Target neighbour;

        Target(int id) {
            this.id = id;
            tally = new int[THREADS + (id % 64 == 0 ? 200 : 0)];
        }

        Target copy() throws CloneNotSupportedException { return (Target) clone(); }
    }

    static final Target[] targets = new Target[TARGETS];
    static final AtomicReferenceArray<Target> trays = new AtomicReferenceArray<>(TARGETS);
    static Object litter;

    static class Shooter extends Thread {
        final int number;
        int wrong;

        Shooter(int number) { this.number = number; }

        void check(boolean holds) { if (!holds) wrong++; }

        void shoot(int id, int round) throws CloneNotSupportedException {
            Target target = targets[id];
            synchronized (target) {
                int hits = target.hits;
                litter = new byte[200];
                target.hits = hits + 1;
            }
            target.tally[number]++;
            check(target.hashCode() == target.hash && target.neighbour == targets[(id + 1) % TARGETS]);
            Target taken = trays.getAndSet(id, null);
            check(taken == null || taken == target && trays.compareAndSet(id, null, target));
            if (round % 8 != 0) return;
            Target[] row = new Target[8];
            System.arraycopy(targets, id & ~7, row, 0, 8);
            check(row.clone()[id & 7] == target && target.copy().tally == target.tally);
        }

        @Override
        public void run() {
            try {
                for (int round = 0; round < ROUNDS; round++) shoot((round * 37 + number * (round & 1)) % TARGETS, round);
            } catch (CloneNotSupportedException e) {
                wrong++;
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (int id = 0; id < TARGETS; id++) {
            Target target = targets[id] = new Target(id);
            target.hash = target.hashCode();
            trays.set(id, target);
            litter = new byte[id % 7 * 64];
        }
        for (Target target : targets) target.neighbour = targets[(target.id + 1) % TARGETS];
        Shooter[] shooters = new Shooter[THREADS];
        for (int i = 0; i < THREADS; i++) (shooters[i] = new Shooter(i)).start();
        int wrong = 0, hits = 0, tallied = 0;
        for (Shooter shooter : shooters) {
            shooter.join();
            wrong += shooter.wrong;
        }
        for (Target target : targets) {
            hits += target.hits;
            for (int count : target.tally) tallied += count;
            if (trays.get(target.id) != target) wrong++;
        }
        System.out.println("hits " + hits + ", tallied " + tallied + ", wrong " + wrong);
    }
}
