import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;

/** Threads keep taking objects back from weak references while the collector decides their fate. */
public class WeakRevival {
    static final int THREADS = 3, ROUNDS = 6000, SLOTS = 128;

    static class Relic {
        final int id;
        final int[] inside;

        Relic(int id) {
            this.id = id;
            inside = new int[] {id, ~id};
        }
    }

    static class Watch extends WeakReference<Relic> {
        Watch(int id) { super(new Relic(id)); }
    }

    static class Reviver extends Thread {
        final Watch[] watches = new Watch[SLOTS];
        final Relic[] held = new Relic[SLOTS];
        Object litter;
        int wrong;

        void visit(int slot, boolean keep) {
            Relic relic = watches[slot].get();
            if (held[slot] != null && (relic != held[slot] || !watches[slot].refersTo(relic))) wrong++;
            if (relic == null) watches[slot] = new Watch(slot);
            else if (relic.id != slot || relic.inside[1] != ~slot) wrong++;
            held[slot] = keep ? relic : null;
        }

        @Override
        public void run() {
            for (int slot = 0; slot < SLOTS; slot++) watches[slot] = new Watch(slot);
            for (int round = 0; round < ROUNDS; round++) {
                visit(round * 29 % SLOTS, round % 3 == 0);
                litter = new int[60];
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        SoftReference<Relic> soft = new SoftReference<>(new Relic(7));
        ReferenceQueue<Relic> queue = new ReferenceQueue<>();
        PhantomReference<Relic> phantom = new PhantomReference<>(new Relic(8), queue);
        Reviver[] revivers = new Reviver[THREADS];
        for (int i = 0; i < THREADS; i++) (revivers[i] = new Reviver()).start();
        for (Reviver reviver : revivers) {
            reviver.join();
            System.out.println("wrong " + reviver.wrong);
        }
        System.gc();
        System.out.println("phantom queued " + (queue.remove() == phantom));
        System.out.println("soft kept " + soft.get().inside[0]);

        // Far more than the heap, held softly, must not exhaust it.
        Object[] cache = new Object[100];
        for (int i = 0; i < cache.length; i++) cache[i] = new SoftReference<>(new byte[20_000]);
        System.out.println("cached " + cache.length);
    }
}
