import java.lang.reflect.Array;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** Objects that stay alive only through clone, arraycopy and atomics, while the collector runs. */
public class MovingCopies {
    static final int THREADS = 3, CELLS = 150, ROUNDS = 1200;
    static final AtomicReferenceArray<Cell> SHARED = new AtomicReferenceArray<>(1);

    static final class Cell implements Cloneable {
        final int[] payload = new int[6];
        final int hash = payload.hashCode();
        final String name;

        Cell(int number) {
            payload[5] = number;
            name = Integer.toString(number).intern();
        }

        boolean isSound() {
            return payload.hashCode() == hash && Integer.toString(payload[5]).intern() == name;
        }

        @Override
        public Cell clone() {
            try {
                return (Cell) super.clone();
            } catch (CloneNotSupportedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static int shuffle() {
        Object[] cells = (Object[]) Array.newInstance(Cell.class, CELLS);
        for (int i = 0; i < CELLS; i++) cells[i] = new Cell(i);
        for (int round = 0; round < ROUNDS; round++) {
            cells = cells.clone();
            Cell last = ((Cell) cells[CELLS - 1]).clone();
            System.arraycopy(cells, 0, cells, 1, CELLS - 1);
            cells[0] = SHARED.getAndSet(0, last);
        }
        int sound = 0;
        for (Object cell : cells) sound += ((Cell) cell).isSound() ? 1 : 0;
        return sound;
    }

    public static void main(String[] args) throws InterruptedException {
        SHARED.set(0, new Cell(-1));
        int[] sound = new int[THREADS];
        Thread[] threads = new Thread[THREADS];
        for (int i = 0; i < THREADS; i++) {
            int id = i;
            threads[i] = new Thread(() -> sound[id] = shuffle());
            threads[i].start();
        }
        for (int i = 0; i < THREADS; i++) {
            threads[i].join();
            System.out.println(sound[i] + " sound cells");
        }
    }
}
