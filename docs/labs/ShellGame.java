/** Keeps moving the only reference to each pea, while litter keeps the collector busy. */
public class ShellGame {
    static final int PEAS = 2_000, SWAPS = 100_000;

    static final class Pea {
        final int number;

        Pea(int number) {
            this.number = number;
        }
    }

    static final Pea[] shells = new Pea[PEAS];
    static Pea litter;

    static void swap(int here, int there) {
        Pea inHand = shells[here];
        shells[here] = shells[there];
        shells[there] = inHand;
    }

    static int countMissingPeas() {
        boolean[] isFound = new boolean[PEAS];
        for (Pea pea : shells) {
            if (pea.number >= 0 && pea.number < PEAS) isFound[pea.number] = true;
        }
        int missing = 0;
        for (boolean found : isFound) missing += found ? 0 : 1;
        return missing;
    }

    public static void main(String[] args) {
        for (int i = 0; i < PEAS; i++) shells[i] = new Pea(i);
        for (int i = 0; i < SWAPS; i++) {
            swap(i % PEAS, PEAS - 1 - i % PEAS);
            litter = new Pea(-1);
        }
        int missing = countMissingPeas();
        System.out.println(missing == 0 ? "every pea is there" : "peas are missing: " + missing);
    }
}
