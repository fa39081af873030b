import java.util.List;

/** What javac leaves to the JVM: records' methods, concatenation, locking and choosing a method. */
public class ImplicitCode {
    record Nothing() {}

    record Everything(boolean z, byte b, char c, short s, int i, long j, float f, double d, String t) {}

    record Pair<T>(T left, T right) {}

    record Loud(String name) {
        @Override
        public boolean equals(Object other) {
            System.out.print(name + " ");
            return true;
        }

        @Override
        public int hashCode() {
            System.out.print(name + " ");
            return name.length();
        }

        @Override
        public String toString() {
            return null;
        }
    }

    interface Top {
        default String who() {
            return "top";
        }
    }

    interface Left extends Top {
        @Override
        default String who() {
            return "left of " + Top.super.who();
        }
    }

    interface Right extends Top {}

    static class Plain implements Right {}

    static class Diamond extends Plain implements Left, Right {}

    static class Concrete {
        public String who() {
            return "class";
        }
    }

    static class ClassWins extends Concrete implements Left {}

    static class Below extends Diamond {
        @Override
        public String who() {
            return "below " + super.who();
        }
    }

    synchronized long leave(int how) {
        try {
            if (how == 0) return Thread.holdsLock(this) ? 1L << 40 : 0;
            if (how == 1) throw new IllegalStateException("inside");
            return how == 2 ? leave(0) + leave(1) : 10 / (how - 3);
        } catch (ArithmeticException e) {
            return -1;
        }
    }

    static synchronized void nothing() {}

    static synchronized boolean holdsClass() {
        nothing();
        return Thread.holdsLock(ImplicitCode.class);
    }

    static Everything everything(float f, double d, String t) {
        return new Everything(true, (byte) -1, '\u03a9', (short) -2, 3, 1L << 33, f, d, t);
    }

    static void records() {
        Everything nan = everything(Float.NaN, Double.NaN, null);
        System.out.println(nan + " " + nan.hashCode() + " " + new Nothing() + new Nothing().hashCode());
        System.out.println(nan.equals(everything(Float.NaN, Double.NaN, null)) + " "
                + everything(0f, 0, "").equals(everything(-0f, 0, "")) + " "
                + everything(0f, 0, "").equals(everything(0f, -0.0, "")) + " "
                + nan.equals(null) + " " + nan.equals("text") + " " + new Nothing().equals(new Nothing()));
        Pair<Loud> pair = new Pair<>(new Loud("first"), new Loud("second"));
        System.out.println(pair.equals(new Pair<>(new Loud("third"), new Loud("fourth"))));
        System.out.println(pair.equals(pair) + " " + pair.hashCode() + " " + pair);
    }

    static void concatenation(String none, Object nothing, byte b, char c) {
        System.out.println(none + nothing + b + c + (b + c) + new Loud("") + 1f + 1L);
        System.out.println("\u0001" + b + "\u0002" + c + "\0\ud83d\ude00" + none + "\u00e9");
        System.out.println(("" + new char[] {'a'}).startsWith("[C@") + " " + ((none + "") == "null"));
    }

    public static void main(String[] arguments) {
        records();
        concatenation(null, null, (byte) -3, 'x');
        for (Top top : List.of(new Plain(), new Diamond(), new ClassWins(), new Below())) {
            System.out.println(top.who());
        }
        ImplicitCode lock = new ImplicitCode();
        for (int how = 0; how < 5; how++) {
            try {
                System.out.print(lock.leave(how));
            } catch (IllegalStateException e) {
                System.out.print(e.getMessage() + e.getStackTrace()[0].getLineNumber());
            }
            System.out.println(" " + Thread.holdsLock(lock));
        }
        System.out.println(holdsClass() + " " + Thread.holdsLock(ImplicitCode.class));
        assert arguments.length > 5 : "assertions are off";
    }
}
