import java.util.Random;

/**
 * Threads keep 70% of the heap alive while they replace objects at random, and keep changing the
 * sizes that they ask for. Some objects are held only by frames. It must not run out of memory.
 * Arguments: a seed, threads, rounds, and the largest object in bytes.
 */
public class Crowding {
    static final int LISTS = 256, DEPTH = 24, GRANULE = 16, OVERHEAD = 4096;
    static volatile Object problem;

    static final class Link {
        Object next;
    }

    static final class Tenant extends Thread {
        final Object[] lists = new Object[LISTS];
        final Random random;
        final int budget, rounds, largest;
        int live, next;

        Tenant(int seed, int budget, int rounds, int largest) {
            random = new Random(seed * 7919L);
            this.budget = budget;
            this.rounds = rounds;
            this.largest = largest;
            setPriority(NORM_PRIORITY - 1 + random.nextInt(3));
        }

        static int bytesOf(Object object) { return object instanceof Object[] array ? GRANULE + 4 * array.length : GRANULE; }

        int anyList() { return (next = next * 1103515245 + 12345) >>> 16 & LISTS - 1; }

        void dropOne() {
            int list = anyList();
            Object head = lists[list];
            if (head == null) return;
            live -= bytesOf(head);
            lists[list] = head instanceof Object[] array ? array[0] : ((Link) head).next;
            if (head instanceof Object[] array && array[array.length - 1] != this) problem = "damaged";
        }

        Object make(int granules) {
            live += granules * GRANULE;
            while (live > budget) dropOne();
            if (granules == 1) return new Link();
            Object[] array = new Object[(granules - 1) * 4];
            array[array.length - 1] = this;
            return array;
        }

        void add(int granules) {
            Object object = make(granules);
            int list = anyList();
            if (object instanceof Object[] array) array[0] = lists[list];
            else ((Link) object).next = lists[list];
            lists[list] = object;
        }

        /** Drops a share of every list, from all along it, which leaves the survivors scattered. */
        void thin(int keptOneIn) {
            for (int list = 0; list < LISTS; list++) {
                Object object = lists[list], kept = lists[list] = null;
                for (int place = 0; object != null; place++) {
                    Object rest = object instanceof Object[] array ? array[0] : ((Link) object).next;
                    if (place % keptOneIn != 0) live -= bytesOf(object);
                    else if (object instanceof Object[] array) { array[0] = kept; kept = array; }
                    else { ((Link) object).next = kept; kept = object; }
                    object = rest;
                }
                lists[list] = kept;
            }
        }

        void play(int depth, int least, int most) {
            if (depth == 0) return;
            Object held = make(Math.min(least, budget / 4 / DEPTH / GRANULE));
            for (int made = 0, granules; made < budget / DEPTH; made += granules * GRANULE) {
                add(granules = least + anyList() * (most - least + 1) / LISTS);
            }
            play(depth - 1, least, most);
            live -= bytesOf(held);
        }

        @Override
        public void run() {
            for (int round = 0; round < rounds; round++) {
                int most = Math.max(1, largest / GRANULE >> random.nextInt(9));
                play(DEPTH, random.nextBoolean() ? most : 1 + random.nextInt(most), most);
                thin(1 + random.nextInt(4));
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> problem = failure);
        Tenant[] tenants = new Tenant[Integer.parseInt(args[1])];
        int budget = (int) (Runtime.getRuntime().totalMemory() * 7 / 10 - OVERHEAD) / tenants.length - 4 * LISTS - 256;
        for (int i = 0; i < tenants.length; i++) {
            tenants[i] = new Tenant(Integer.parseInt(args[0]) * 100 + i, budget, Integer.parseInt(args[2]), Integer.parseInt(args[3]));
        }
        for (Tenant tenant : tenants) tenant.start();
        for (Tenant tenant : tenants) tenant.join();
        System.out.println(problem == null ? "intact" : problem);
    }
}
