import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** What a NullPointerException says: which instruction failed, and where the null came from. */
public class NullMessages {
    static class Node {
        Node next;
        Node[] children;
        int count;
        long total;
        volatile long stamp;

        Node self() { return this; }

        Node following() { return next; }

        int nextCount() { return next.count; }

        private void hidden() {}

        void takes(int a, long[] b, String c, Object[][] d, StringBuilder e, Map.Entry<?, ?> f) {}
    }

    static class Leaf extends Node {}

    static Node nothing;
    static Leaf noLeaf;
    static String noText;
    static int[] ints;
    static long[] longs;
    static float[] floats;
    static double[] doubles;
    static boolean[] booleans;
    static char[] chars;
    static short[] shorts;
    static int[][] grid = new int[300][];
    static RuntimeException noException;
    static int one = 1;
    static long sink;

    static void show(Runnable action) {
        try {
            action.run();
            System.out.println("nothing thrown");
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }

    static void actions() {
        show(() -> sink = ints[0]);
        show(() -> sink = longs[0]);
        show(() -> sink = (long) floats[0]);
        show(() -> sink = chars[0]);
        show(() -> doubles[0] = 1);
        show(() -> booleans[0] = true);
        show(() -> shorts[0]++);
        show(() -> new Node().children[0] = null);
        show(() -> sink = ints.length);
        show(() -> ints.clone());
        show(() -> sink = nothing.total);
        show(() -> nothing.total = 1);
        show(() -> nothing.stamp = 1);
        show(() -> nothing.hidden());
        show(() -> nothing.hashCode());
        show(() -> nothing.getClass());
        show(() -> nothing.takes(0, null, null, null, null, null));
        show(() -> noLeaf.self());
        show(() -> { throw noException; });
        show(() -> { synchronized (nothing) { sink++; } });
        show(() -> { switch (noText) { case "a" -> sink++; default -> sink--; } });
        show(() -> { for (int value : ints) sink += value; });
    }

    static void causes(String text, long wide, Object object) {
        Node ring = new Node();
        ring.next = new Node();
        ring.next.next = ring;
        ring.children = new Node[2];
        int[] order = {1};
        show(() -> text.length());
        show(() -> ((Runnable) object).run());
        show(() -> ((String) null).length());
        show(() -> ring.next.children[0].self());
        show(() -> ring.next.next.next.next.next.next.children[0].self());
        show(() -> ring.next.next.next.next.children[0].self());
        show(() -> ring.self().children[one].self());
        show(() -> ring.children[order[0]].self());
        show(() -> ring.children[one - 1].self());
        show(() -> ring.children[order.length].self());
        show(() -> ring.children[ring.nextCount()].self());
        show(() -> grid[20][0]++);
        show(() -> grid[200][0]++);
        show(() -> new Node().next.self());
        show(() -> new Node().following().self());
        show(() -> new Node().nextCount());
        show(() -> (new Node[1])[0].self());
        show(() -> (one > 0 ? nothing : ring).self());
        show(() -> sink = new HashMap<String, Integer>().get("absent"));
        show(() -> { int größe = 0; sink = grid[größe].length; });
    }

    static int last(Node node) {
        while (node.count == 0) node = node.next;
        return node.count;
    }

    static int reassigned(long wide, Node node, boolean moves) {
        if (moves) node = node.next;
        return node.count;
    }

    static int afterCatching(Node node) {
        node = node.next;
        try {
            return node.count;
        } catch (NullPointerException e) {
            return node.nextCount();
        }
    }

    static void library() {
        show(() -> "text".contains(noText));
        show(() -> new StringBuilder(noText));
        show(() -> new ArrayList<>((List<String>) null));
        show(() -> Arrays.sort(ints));
        show(() -> Arrays.sort(new String[] {"a", null}));
        show(() -> new ConcurrentHashMap<>().get(null));
        show(() -> Double.parseDouble(noText));
    }

    static void withoutMessage() {
        Function<String, Integer> length = String::length;
        show(() -> length.apply(null));
        show(() -> { throw new NullPointerException(); });
        show(() -> Objects.requireNonNull(nothing));
        show(() -> System.arraycopy(ints, 0, ints, 0, 0));
    }

    public static void main(String[] args) {
        actions();
        causes(null, 0, null);
        show(() -> last(new Node()));
        show(() -> reassigned(0, new Node(), true));
        show(() -> reassigned(0, null, true));
        show(() -> afterCatching(new Node()));
        library();
        withoutMessage();
    }
}
