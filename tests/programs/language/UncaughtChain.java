/** The trace of an uncaught exception names every frame and line, inlined or not, and its cause. */
public class UncaughtChain {
    static final class Shelf {
        final int[] bins = new int[3];

        int count(int bin) {
            return bins[bin];
        }
    }

    static int total(Shelf shelf, int bins) {
        int sum = 0;
        for (int bin = 0; bin < bins; bin++) {
            sum += shelf.count(bin);
        }
        return sum;
    }

    static void audit() {
        try {
            System.out.println(total(new Shelf(), 3));
            System.out.println(total(new Shelf(), 4));
        } catch (ArrayIndexOutOfBoundsException e) {
            throw new IllegalStateException("audit failed", e);
        }
    }

    public static void main(String[] args) {
        audit();
    }
}
