import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.*;

/** Lambdas and method references whose types differ from their targets'. */
public class Adapters {
    interface Marker {}

    interface Source<T> {
        T get();
    }

    interface TextSource {
        String get();
    }

    interface BothSources extends Source<String>, TextSource {}

    interface Widening {
        double apply(byte a, char b, short c, int d, long e, float f);
    }

    interface Unboxing {
        long apply(Byte a, Character b, Integer c);
    }

    interface Noisy {
        int FIRST = note("Noisy initialised");

        int value();

        default int twice() {
            return helper() * 2;
        }

        private int helper() {
            IntSupplier inner = () -> value() + FIRST;
            return inner.getAsInt();
        }
    }

    static class Base {
        String name() {
            return "base";
        }
    }

    static class Derived extends Base {
        @Override
        String name() {
            Supplier<String> inherited = super::name;
            Supplier<Supplier<String>> nested = () -> () -> super.name() + this.getClass().getName();
            return inherited.get() + " " + nested.get().get();
        }
    }

    static class Lazy {
        static {
            note("Lazy initialised");
        }

        static int answer() {
            return 42;
        }
    }

    /** Many desugarings in one small class. */
    static class Small {
        synchronized String describe(int rows) {
            IntFunction<long[][]> grid = columns -> new long[rows][columns];
            Function<Object, String> text = (Function<Object, String> & Serializable) String::valueOf;
            return text.apply(grid.apply(2).length) + '/' + rows;
        }
    }

    static int note(String event) {
        System.out.println(event);
        return 1;
    }

    static double sum(int a, long b, float c, double d, float e, double f) {
        return a + b + c + d + e + f;
    }

    static long total(long a, int b, long c) {
        return a + b + c;
    }

    static int count(Object... items) {
        return items.length;
    }

    static Runnable shared() {
        return () -> {};
    }

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("returned");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void conversions() {
        Widening widening = Adapters::sum;
        Unboxing unboxing = Adapters::total;
        System.out.println(widening.apply((byte) -1, '\uffff', (short) -3, 1 << 30, 1L << 40, 0.1f));
        System.out.println(unboxing.apply((byte) -7, 'a', Integer.MIN_VALUE));
        Function<String, Object> boxing = String::length;
        ToDoubleFunction<List<Integer>> widened = List::size;
        ToLongFunction<Supplier<Integer>> generic = Supplier::get;
        IntFunction<Boolean> boxedArgument = List.of(1, 2)::contains;
        System.out.println(boxing.apply("four").getClass() + " " + widened.applyAsDouble(List.of(1))
                + " " + generic.applyAsLong(() -> -5) + " " + boxedArgument.apply(2));
        LongConsumer dropsLong = Math::abs;
        Consumer<String> dropsObject = StringBuilder::new;
        dropsLong.accept(3);
        dropsObject.accept("");
        BiFunction<String, Integer, Integer> spread = Adapters::count;
        Function<int[], int[]> copy = int[]::clone;
        System.out.println(spread.apply("a", 1) + " " + copy.apply(new int[3]).length);
    }

    @SuppressWarnings({"rawtypes", "unchecked"})
    static void failures() {
        Function raw = (Function<String, Integer>) String::length;
        attempt(() -> raw.apply(3));
        attempt(() -> raw.apply(null));
        Unboxing unboxing = Adapters::total;
        attempt(() -> unboxing.apply(null, 'a', 1));
        String none = null;
        attempt(() -> {
            IntSupplier bound = none::length;
        });
    }

    static void captures(boolean z, byte b, char c, short s, long j, float f, double d) {
        List<String> seen = new ArrayList<>();
        IntFunction<String> all = i -> "" + z + b + c + s + i + j + f + d + seen;
        seen.add("late");
        System.out.println(all.apply(9));
    }

    public static void main(String[] arguments) {
        conversions();
        failures();
        captures(true, (byte) -128, 'c', (short) -2, Long.MIN_VALUE, -0.0f, 1e300);

        BothSources both = () -> "bridged";
        Source<String> source = both;
        TextSource text = both;
        Object marked = (Runnable & Marker & Serializable) () -> {};
        System.out.println(source.get() + text.get() + (marked instanceof Marker)
                + (marked instanceof Serializable) + (both instanceof Serializable));
        System.out.println((shared() == shared()) + " " + shared().getClass().isSynthetic());
        System.out.println(new Derived().name() + " " + new Small().describe(3));

        IntSupplier lazy = Lazy::answer;
        note("reference made");
        System.out.println(lazy.getAsInt());
        Noisy noisy = () -> 20;
        note("lambda made");
        System.out.println(noisy.twice());
    }
}
