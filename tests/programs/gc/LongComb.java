/**
 * Keeps a list whose every node leaves several references for a depth-first marker to come back to,
 * far more in all than its packets hold, and a long array that several markers share.
 */
public class LongComb {
    static final int TEETH = 9000, ROUNDS = 2;

    static final class Tooth {
        final int[] own;
        final Object first, second, third, fourth;
        final Tooth next;

        Tooth(int number, Tooth next) {
            own = new int[] {number};
            first = second = third = fourth = own;
            this.next = next;
        }
    }

    static Object litter;

    public static void main(String[] args) {
        Tooth comb = null;
        Integer[] numbers = new Integer[TEETH / 2 + 1];
        for (int number = 0; number < TEETH; number++) {
            comb = new Tooth(number, comb);
            numbers[number / 2] = number;
            litter = new byte[number % 16];
        }
        for (int round = 0; round < ROUNDS; round++) {
            System.gc();
            for (int i = 0; i < 1000; i++) litter = new long[10];
            int hash = java.util.Arrays.hashCode(numbers);
            for (Tooth tooth = comb; tooth != null; tooth = tooth.next) {
                hash = hash * 31 + (tooth.fourth == tooth.own ? tooth.own[0] : -1);
            }
            System.out.println("hash " + hash);
        }
    }
}
