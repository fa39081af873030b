import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;

/**
 * Each scene has two threads play out one race with the collector, again and again, while the main
 * thread keeps it running. Meant for --verify. Argument: collections for each scene.
 */
public class Races {
    static final int COUNT = 128;

    static final class Token {
        final int id;
        Token attached;
        int first, second;

        Token(int id) {
            this.id = id;
            litter = new byte[id % 4 * 32]; // Leaves holes, which make the collector move it.
        }
    }

    static final class Watch extends WeakReference<Token> {
        Watch(int id) { super(new Token(id)); }
    }

    static final class Flight extends RuntimeException {
        private static final long serialVersionUID = 1;
        final int id;

        Flight(int id) {
            super(null, null, false, false);
            this.id = id;
        }
    }

    static final Token[][] boxes = new Token[COUNT][]; // for --verify to look into
    static Object litter;
    static volatile boolean isOver, isDamaged;
    static volatile Token newest;
    static int collections;

    static void check(boolean holds) { if (!holds) isDamaged = true; }

    /** Passes time without touching memory. */
    static int idle(int turns) {
        int x = 1;
        for (int i = 0; i < turns; i++) x = x * 31 + i;
        return x;
    }

    static Token[] tokens() {
        Token[] tokens = new Token[COUNT];
        for (int id = 0; id < COUNT; id++) tokens[id] = new Token(id);
        return tokens;
    }

    static Thread start(IntConsumer step) {
        Thread thread = new Thread(() -> {
            for (int turn = 0; !isOver; turn++) step.accept(turn);
        });
        thread.start();
        return thread;
    }

    static void play(int cycles, IntConsumer one, IntConsumer other) throws InterruptedException {
        isOver = false;
        Thread first = start(one), second = start(other);
        for (int i = 0; i < cycles; i++) System.gc();
        isOver = true;
        first.join();
        second.join();
    }

    /** The only references to tokens move behind the marker's back, by atomics and by arraycopy. */
    static void shuffle() throws InterruptedException {
        AtomicReferenceArray<Token> trays = new AtomicReferenceArray<>(tokens());
        Token[] row = tokens(), spare = new Token[1];
        play(collections, turn -> {
            int from = turn % COUNT, to = turn * 37 % COUNT;
            trays.getAndSet(from, trays.getAndSet(to, trays.get(from)));
            check(trays.get(to).id < COUNT);
        }, turn -> {
            System.arraycopy(row, turn % COUNT, spare, 0, 1);
            System.arraycopy(row, turn * 37 % COUNT, row, turn % COUNT, 1);
            System.arraycopy(spare, 0, row, turn * 37 % COUNT, 1);
            check(spare[0].id < COUNT);
        });
    }

    /** A thread that has yet to give its roots stores a white object into a black one. */
    static void attach() throws InterruptedException {
        Token[] ring = tokens();
        newest = ring[0];
        play(collections, turn -> {
            Token old = ring[turn % COUNT];
            check(old.attached == null || old.attached.id == old.id);
            newest = ring[turn % COUNT] = new Token(turn);
            litter = idle(1000);
        }, turn -> {
            Token host = newest;
            if (host.attached == null) host.attached = new Token(host.id);
        });
    }

    /** Threads write to objects that they have held for a while, and swap and overwrite their slots. */
    static void move(int pace) throws InterruptedException {
        Token[] tokens = tokens(), twins = tokens.clone();
        AtomicReferenceArray<Token> trays = new AtomicReferenceArray<>(tokens);
        int[] firsts = new int[COUNT], seconds = new int[COUNT];
        play(2, turn -> {
            for (int id = 0; id < COUNT; id++) {
                Token token = tokens[id];
                int delay = idle(id == turn * 5 % COUNT ? 3000 : pace);
                check(token.first++ == firsts[id]++ || delay == 0);
            }
        }, turn -> {
            for (int id = COUNT - 1; id >= 0; id--) {
                Token token = twins[id] = tokens[id];
                check(token.second++ == seconds[id]++ && trays.compareAndSet(id, token, token));
                check(idle(pace) != 0);
            }
        });
    }

    /** Objects come back from weak references at any time in a cycle, and are kept. */
    static void revive() throws InterruptedException {
        Watch[] watches = new Watch[8];
        Token[] kept = new Token[16];
        for (int id = 0; id < watches.length; id++) watches[id] = new Watch(id);
        play(collections, turn -> {
            int id = turn % watches.length;
            Token token = kept[turn % kept.length];
            check(token == null || token.id == id);
            kept[turn % kept.length] = watches[id].get();
            watches[id] = new Watch(id);
            litter = idle(8000);
        }, turn -> Thread.yield());
    }

    static int fall(int depth, int id) {
        if (depth == 0) throw new Flight(id);
        return fall(depth - 1, id) + 1;
    }

    /** While an exception unwinds the stack, only the firmware holds it. */
    static void unwind() throws InterruptedException {
        Flight[][] landed = new Flight[COUNT][];
        play(collections, turn -> {
            int id = turn % COUNT;
            check(landed[id] == null || landed[id][0].id == id);
            try {
                fall(COUNT, id);
            } catch (Flight flight) {
                landed[id] = new Flight[] {flight}; // No marker reads an array that is born black.
            }
        }, turn -> Thread.yield());
    }

    static Token[] fewTokens() {
        Token one = new Token(0), other = new Token(1);
        return new Token[] {one, other};
    }

    /** A thread stops allocating, and for cycles on end takes tokens out of the last thing that it made. */
    static void juggle() throws InterruptedException {
        play(collections, turn -> {
            Token[] hands = fewTokens();
            for (int toss = 0; toss < 200 && !isOver; toss++) {
                Token token = hands[toss % 2];
                hands[toss % 2] = null;
                check(idle(2000) != 0 && token.id == toss % 2);
                hands[toss % 2] = token;
            }
        }, turn -> Thread.yield());
    }

    static void post(int id) { newest = new Token(id); }

    /** One thread's barrier reads a slot, another stores there and loads it back, and the first overwrites it. */
    static void overwrite() throws InterruptedException {
        play(collections, turn -> newest = null, turn -> {
            post(turn);
            check(idle(20_000) != 0);
            Token token = newest;
            if (token == null) return;
            Token[] box = {token};
            while (newest != null && !isOver) continue;
            boxes[turn % COUNT] = box;
        });
    }

    static Object[] nestBehindChain(int id) {
        Object[] chain = {new Token(id), null, null};
        for (int link = 0; link < 60; link++) chain = new Object[] {chain};
        return chain;
    }

    /** A token leaves an array while a marker that has nothing else left is about to read it. */
    static void rob() throws InterruptedException {
        play(collections, turn -> {
            Object[] nest = nestBehindChain(turn);
            check(idle(100_000) != 0);
            while (nest.length == 1) nest = (Object[]) nest[0];
            Token[] box = {(Token) nest[0]};
            nest[0] = null;
            boxes[turn % COUNT] = box;
            check(idle(20_000) != 0);
        }, turn -> Thread.yield());
    }

    public static void main(String[] args) throws InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> isDamaged = true);
        collections = Integer.parseInt(args[0]);
        shuffle();
        attach();
        for (int i = 0; i < collections; i++) move(i % 3 == 0 ? 10 : 1500);
        revive();
        unwind();
        juggle();
        overwrite();
        rob();
        System.out.println(isDamaged ? "damaged" : "intact");
    }
}
