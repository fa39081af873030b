/**
 * Keeps replacing parts of a live set of binary trees. Arguments: kilobytes live, kilobytes allocated,
 * and optionally "collect", to print the cycles that a collection then takes.
 */
public class Turnover {
    static final int DEPTH = 6, TREE_KILOBYTES = 4;

    static final class Node {
        final Node left, right;
        final long weight;

        Node(int depth, long weight) {
            this.weight = weight;
            left = depth == 0 ? null : new Node(depth - 1, weight * 3 + 1);
            right = depth == 0 ? null : new Node(depth - 1, weight * 5 + 2);
        }

        long sum() { return left == null ? weight : weight + left.sum() + right.sum(); }
    }

    public static void main(String[] args) {
        Node[] forest = new Node[Integer.parseInt(args[0]) / TREE_KILOBYTES];
        long sum = 0;
        for (int i = 0, trees = Integer.parseInt(args[1]) / TREE_KILOBYTES; i < trees; i++) {
            Node felled = forest[i % forest.length];
            if (felled != null) sum += felled.sum();
            forest[i % forest.length] = new Node(DEPTH, i);
        }
        System.out.println("sum " + sum);
        if (args.length < 3) return;
        long start = cortado.Processor.cycles();
        System.gc();
        System.out.println("collection " + (cortado.Processor.cycles() - start) + " with " + forest.length + " trees");
        java.lang.ref.Reference.reachabilityFence(forest);
    }
}
