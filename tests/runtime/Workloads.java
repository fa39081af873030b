import cortado.Processor;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;

/**
 * Programs of several shapes, each of which keeps a steady live set and allocates as fast as it can.
 * Arguments: the shape, kilobytes live, how many times that to replace, and optionally "collect", to
 * time a collection at the end. It prints the cycles that the last two thirds of the work took, by
 * when the heap has been used all over.
 */
public class Workloads {
    static int random = 1;

    static int next(int bound) {
        random = random * 1103515245 + 12345;
        return (random >>> 16) * bound >>> 16;
    }

    /** A step replaces one unit of the live set, which has about that many bytes. */
    record Shape(int bytes, IntFunction<IntUnaryOperator> withUnits) {}

    record Node(Node left, Node right, long weight) {
        static Node tree(int depth, long weight) {
            if (depth == 0) return new Node(null, null, weight);
            return new Node(tree(depth - 1, weight * 3 + 1), tree(depth - 1, weight * 5 + 2), weight);
        }

        long sum() { return left == null ? weight : weight + left.sum() + right.sum(); }
    }

    /** Sums the oldest of many binary trees, and builds another. */
    static IntUnaryOperator trees(int units) {
        Node[] forest = new Node[units];
        return step -> {
            Node felled = forest[step % units];
            forest[step % units] = Node.tree(6, step);
            return felled == null ? 0 : (int) felled.sum();
        };
    }

    /** Looks keys up in a least-recently-used cache, until one misses. */
    static IntUnaryOperator cache(int units) {
        Map<Integer, int[]> cache = new LinkedHashMap<>(16, 0.75f, true);
        return step -> {
            int sum = 0, key;
            for (int[] value; (value = cache.get(key = next(units * 3))) != null; ) sum += value[0];
            int[] value = new int[4 + key % 16];
            for (int i = 0; i < value.length; i++) value[i] = key * i + step;
            cache.put(key, value);
            if (cache.size() > units) cache.remove(cache.keySet().iterator().next());
            return sum;
        };
    }

    record Order(int number, int quantity, long price) {}

    /** Cancels an order in a sorted book, and places one. */
    static IntUnaryOperator sorted(int units) {
        TreeMap<Integer, Order> book = new TreeMap<>();
        return step -> {
            for (int size = book.size(); book.size() == size; ) {
                book.put(next(units * 8), new Order(step, next(100), step * 3L));
            }
            if (book.size() <= units) return 0;
            Integer key = book.ceilingKey(next(units * 8));
            return book.remove(key != null ? key : book.firstKey()).quantity();
        };
    }

    /** Formats lines of text, and counts the latest ones in a map. */
    static IntUnaryOperator text(int units) {
        ArrayDeque<String> latest = new ArrayDeque<>();
        Map<String, Integer> counts = new HashMap<>();
        return step -> {
            String line = "sensor " + next(1000) + " read " + next(50_000) + " at " + step;
            latest.add(line);
            counts.merge(line.substring(7), 1, Integer::sum);
            return latest.size() > units ? counts.remove(latest.remove().substring(7)) : 0;
        };
    }

    /** Replaces a random element of a table, and does next to nothing else: the worst case. */
    static IntUnaryOperator table(int units) {
        Order[] table = new Order[units];
        return step -> {
            int slot = step < units ? step : next(units);
            Order old = table[slot];
            table[slot] = new Order(step, slot, step * 3L);
            return old == null ? 0 : old.quantity();
        };
    }

    public static void main(String[] args) {
        Shape shape = switch (args[0]) {
            case "trees" -> new Shape(4068, Workloads::trees);
            case "cache" -> new Shape(144, Workloads::cache);
            case "sorted" -> new Shape(84, Workloads::sorted);
            case "text" -> new Shape(204, Workloads::text);
            default -> new Shape(36, Workloads::table);
        };
        int units = Integer.parseInt(args[1]) * 1024 / shape.bytes(), steps = units * Integer.parseInt(args[2]);
        IntUnaryOperator work = shape.withUnits().apply(units);
        int sum = 0;
        long start = 0;
        for (int step = 0; step < steps; step++) {
            if (step == steps / 3) start = Processor.cycles();
            sum += work.applyAsInt(step);
        }
        System.out.println("cycles " + (Processor.cycles() - start));
        System.out.println("sum " + sum);
        if (args.length < 4) return;
        start = Processor.cycles();
        System.gc();
        System.out.println("collection " + (Processor.cycles() - start));
        java.lang.ref.Reference.reachabilityFence(work);
    }
}
