import java.lang.reflect.Array;
import java.util.*;

/** The messages of the exceptions that instructions and natives throw. */
public class ErrorMessages {
    interface Action {
        void run() throws Exception;
    }

    record Point(int x, int y) {}

    enum Colour { RED }

    static class Sheep {
        Object copy() throws CloneNotSupportedException { return clone(); }
    }

    static Object sink;
    static int zero;

    static void show(Action action) {
        try {
            action.run();
            System.out.println("nothing thrown");
        } catch (Throwable e) {
            System.out.println(e);
        }
    }

    static void copy(Object from, int fromIndex, Object to, int toIndex, int count) {
        show(() -> System.arraycopy(from, fromIndex, to, toIndex, count));
    }

    static void instructions() {
        Object text = "text", point = new Point(1, 2), ints = new int[3], strings = new String[1];
        show(() -> sink = (Integer) text);
        show(() -> sink = (Point) text);
        show(() -> sink = (Runnable) point);
        show(() -> sink = (Sheep) point);
        show(() -> sink = (long[]) ints);
        show(() -> sink = (Point[]) strings);
        show(() -> ((Object[]) strings)[0] = point);
        show(() -> ((int[]) ints)[3]++);
        show(() -> ((int[]) ints)[zero - 1]++);
        show(() -> sink = 1 / zero);
        show(() -> sink = 1L % zero);
        show(() -> sink = new int[zero - 5]);
        show(() -> sink = new int[2][zero - 7]);
        show(() -> sink = new long[Integer.MAX_VALUE]);
        show(() -> text.notifyAll());
        show(() -> text.wait(1));
        show(() -> text.wait(-1));
        show(() -> Thread.sleep(-1));
        show(() -> new Sheep().copy());
    }

    static void copies() {
        copy(null, 0, new int[1], 0, 0);
        copy("text", 0, new int[1], 0, 0);
        copy(new int[1], 0, "text", 0, 0);
        copy(new int[1], 0, new long[1], 0, 0);
        copy(new int[1], 0, new String[1], 0, 0);
        copy(new String[1], 0, new byte[1], 0, 0);
        copy(new int[4], -1, new int[5], 0, 1);
        copy(new char[4], 0, new char[5], -2, 1);
        copy(new int[4], 0, new int[5], 0, -1);
        copy(new String[4], 2, new Object[5], 0, 3);
        copy(new long[4], 0, new long[5], 3, 3);
        copy(new int[4], 2, new int[5], 0, Integer.MAX_VALUE);
        copy(new int[4], 4, new int[5], 5, 0);
        copy(new String[] {"a"}, 0, new Integer[1], 0, 1);
        Integer[] partly = new Integer[3];
        copy(new Object[] {1, "two", 3}, 0, partly, 0, 3);
        System.out.println(Arrays.toString(partly));
    }

    static void library() {
        show(() -> "abc".charAt(3));
        show(() -> "abc".substring(2, 1));
        show(() -> new StringBuilder("abc").deleteCharAt(7));
        show(() -> Integer.parseInt("12x"));
        show(() -> Double.parseDouble(""));
        show(() -> new ArrayList<>(List.of(1)).get(1));
        show(() -> List.of(1, 2, 3).add(4));
        show(() -> Objects.checkFromToIndex(3, 2, 5));
        show(() -> Objects.checkFromIndexSize(3, 4, 5));
        show(() -> Objects.checkIndex(1L << 40, 5L));
        show(() -> Optional.empty().get());
        show(() -> Colour.valueOf("BLUE"));
        show(() -> Math.addExact(Integer.MAX_VALUE, 1));
        show(() -> Character.toChars(-1));
        show(() -> String.format("%d", "text"));
        show(() -> Integer.class.cast("text"));
        show(() -> String.class.asSubclass(Number.class));
        show(() -> new TreeSet<Object>().add(new Point(0, 0)));
        show(() -> Array.newInstance(int.class, -1));
        show(() -> Array.newInstance(void.class, 1));
        show(() -> Array.getLength("text"));
        show(() -> Array.get(new int[1], 1));
        show(() -> Array.getInt(new long[1], 0));
        show(() -> Array.set(new String[1], 0, 1));
        show(() -> Array.set(new int[1], 0, 1L));
        show(() -> "abc".getBytes("no such charset"));
        show(() -> "abc".getBytes("no-such-charset"));
    }

    public static void main(String[] args) {
        instructions();
        copies();
        library();
    }
}
