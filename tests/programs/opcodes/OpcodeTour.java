import java.util.function.IntSupplier;

/**
 * Runs every JVM opcode, from the hand-written classes beside this file, on operands at the edges.
 * An operation on many operands prints one checksum of all its results and exceptions.
 */
public class OpcodeTour {
    static final int[] INTS = {0, 1, -1, 2, -7, 31, 32, 65, 0x8080, 0x7fffffff, 0x80000000};
    static final long[] LONGS = {
        0, 1, -1, -7, 33, 0x80000000L, 0xffffffffL, 0x100000000L, 0x123456789abcdef1L,
        Long.MAX_VALUE, Long.MIN_VALUE
    };
    static final double[] DOUBLES = {
        0.0, -0.0, 1.0, -2.5, 0.1, 3e9, -1e19, 1e-40, Double.POSITIVE_INFINITY, Double.NaN
    };

    /** Takes indices into the arrays of operands. */
    interface Operation {
        long apply(int first, int second);
    }

    static void show(int value) {
        System.out.println(value);
    }

    static void show(long value) {
        System.out.println(value);
    }

    static void show(float value) {
        System.out.println(Integer.toHexString(Float.floatToIntBits(value)));
    }

    static void show(double value) {
        System.out.println(Long.toHexString(Double.doubleToLongBits(value)));
    }

    static void show(Object value) {
        System.out.println(value);
    }

    static void show(int a, int b) {
        show(a * 10 + b);
    }

    static void show(int a, int b, int c) {
        show(a * 10 + b, c);
    }

    static void show(int a, int b, int c, int d) {
        show(a * 10 + b, c, d);
    }

    static void show(int a, int b, int c, int d, int e) {
        show(a * 10 + b, c, d, e);
    }

    static void show(int a, int b, int c, int d, int e, int f) {
        show(a * 10 + b, c, d, e, f);
    }

    static void attempt(String name, IntSupplier action) {
        try {
            System.out.println(name + " " + action.getAsInt());
        } catch (RuntimeException e) {
            System.out.println(name + " " + e.getClass().getName());
        }
    }

    static void sweep(String name, int firsts, int seconds, Operation operation) {
        long sum = 0;
        for (int first = 0; first < firsts; first++) {
            for (int second = 0; second < seconds; second++) {
                try {
                    sum = Long.rotateLeft(sum, 5) * 1000003 + operation.apply(first, second);
                } catch (ArithmeticException e) {
                    sum = ~sum;
                }
            }
        }
        System.out.println(name + " " + sum);
    }

    static long bits(double value) {
        return Double.doubleToLongBits(value);
    }

    static float narrow(int index) {
        return (float) DOUBLES[index];
    }

    static void ints() {
        int n = INTS.length;
        sweep("iadd", n, n, (a, b) -> Arithmetic.iadd(INTS[a], INTS[b]));
        sweep("isub", n, n, (a, b) -> Arithmetic.isub(INTS[a], INTS[b]));
        sweep("imul", n, n, (a, b) -> Arithmetic.imul(INTS[a], INTS[b]));
        sweep("idiv", n, n, (a, b) -> Arithmetic.idiv(INTS[a], INTS[b]));
        sweep("irem", n, n, (a, b) -> Arithmetic.irem(INTS[a], INTS[b]));
        sweep("iand", n, n, (a, b) -> Arithmetic.iand(INTS[a], INTS[b]));
        sweep("ior", n, n, (a, b) -> Arithmetic.ior(INTS[a], INTS[b]));
        sweep("ixor", n, n, (a, b) -> Arithmetic.ixor(INTS[a], INTS[b]));
        sweep("ishl", n, n, (a, b) -> Arithmetic.ishl(INTS[a], INTS[b]));
        sweep("ishr", n, n, (a, b) -> Arithmetic.ishr(INTS[a], INTS[b]));
        sweep("iushr", n, n, (a, b) -> Arithmetic.iushr(INTS[a], INTS[b]));
        sweep("ineg", n, 1, (a, b) -> Arithmetic.ineg(INTS[a]));
        sweep("i2l", n, 1, (a, b) -> Arithmetic.i2l(INTS[a]));
        sweep("i2f", n, 1, (a, b) -> bits(Arithmetic.i2f(INTS[a])));
        sweep("i2d", n, 1, (a, b) -> bits(Arithmetic.i2d(INTS[a])));
        sweep("i2b", n, 1, (a, b) -> Arithmetic.i2b(INTS[a]));
        sweep("i2c", n, 1, (a, b) -> Arithmetic.i2c(INTS[a]));
        sweep("i2s", n, 1, (a, b) -> Arithmetic.i2s(INTS[a]));
        sweep("ifeq", n, 1, (a, b) -> Arithmetic.ifeq(INTS[a]));
        sweep("ifne", n, 1, (a, b) -> Arithmetic.ifne(INTS[a]));
        sweep("iflt", n, 1, (a, b) -> Arithmetic.iflt(INTS[a]));
        sweep("ifge", n, 1, (a, b) -> Arithmetic.ifge(INTS[a]));
        sweep("ifgt", n, 1, (a, b) -> Arithmetic.ifgt(INTS[a]));
        sweep("ifle", n, 1, (a, b) -> Arithmetic.ifle(INTS[a]));
        sweep("if_icmpeq", n, n, (a, b) -> Arithmetic.if_icmpeq(INTS[a], INTS[b]));
        sweep("if_icmpne", n, n, (a, b) -> Arithmetic.if_icmpne(INTS[a], INTS[b]));
        sweep("if_icmplt", n, n, (a, b) -> Arithmetic.if_icmplt(INTS[a], INTS[b]));
        sweep("if_icmpge", n, n, (a, b) -> Arithmetic.if_icmpge(INTS[a], INTS[b]));
        sweep("if_icmpgt", n, n, (a, b) -> Arithmetic.if_icmpgt(INTS[a], INTS[b]));
        sweep("if_icmple", n, n, (a, b) -> Arithmetic.if_icmple(INTS[a], INTS[b]));
    }

    static void longs() {
        int n = LONGS.length;
        sweep("ladd", n, n, (a, b) -> Arithmetic.ladd(LONGS[a], LONGS[b]));
        sweep("lsub", n, n, (a, b) -> Arithmetic.lsub(LONGS[a], LONGS[b]));
        sweep("lmul", n, n, (a, b) -> Arithmetic.lmul(LONGS[a], LONGS[b]));
        sweep("ldiv", n, n, (a, b) -> Arithmetic.ldiv(LONGS[a], LONGS[b]));
        sweep("lrem", n, n, (a, b) -> Arithmetic.lrem(LONGS[a], LONGS[b]));
        sweep("land", n, n, (a, b) -> Arithmetic.land(LONGS[a], LONGS[b]));
        sweep("lor", n, n, (a, b) -> Arithmetic.lor(LONGS[a], LONGS[b]));
        sweep("lxor", n, n, (a, b) -> Arithmetic.lxor(LONGS[a], LONGS[b]));
        sweep("lshl", n, n, (a, b) -> Arithmetic.lshl(LONGS[a], INTS[b]));
        sweep("lshr", n, n, (a, b) -> Arithmetic.lshr(LONGS[a], INTS[b]));
        sweep("lushr", n, n, (a, b) -> Arithmetic.lushr(LONGS[a], INTS[b]));
        sweep("lneg", n, 1, (a, b) -> Arithmetic.lneg(LONGS[a]));
        sweep("l2i", n, 1, (a, b) -> Arithmetic.l2i(LONGS[a]));
        sweep("l2f", n, 1, (a, b) -> bits(Arithmetic.l2f(LONGS[a])));
        sweep("l2d", n, 1, (a, b) -> bits(Arithmetic.l2d(LONGS[a])));
        sweep("lcmp", n, n, (a, b) -> Arithmetic.lcmp(LONGS[a], LONGS[b]));
    }

    static void floats() {
        int n = DOUBLES.length;
        sweep("fadd", n, n, (a, b) -> bits(Arithmetic.fadd(narrow(a), narrow(b))));
        sweep("fsub", n, n, (a, b) -> bits(Arithmetic.fsub(narrow(a), narrow(b))));
        sweep("fmul", n, n, (a, b) -> bits(Arithmetic.fmul(narrow(a), narrow(b))));
        sweep("fdiv", n, n, (a, b) -> bits(Arithmetic.fdiv(narrow(a), narrow(b))));
        sweep("frem", n, n, (a, b) -> bits(Arithmetic.frem(narrow(a), narrow(b))));
        sweep("fneg", n, 1, (a, b) -> bits(Arithmetic.fneg(narrow(a))));
        sweep("f2i", n, 1, (a, b) -> Arithmetic.f2i(narrow(a)));
        sweep("f2l", n, 1, (a, b) -> Arithmetic.f2l(narrow(a)));
        sweep("f2d", n, 1, (a, b) -> bits(Arithmetic.f2d(narrow(a))));
        sweep("fcmpl", n, n, (a, b) -> Arithmetic.fcmpl(narrow(a), narrow(b)));
        sweep("fcmpg", n, n, (a, b) -> Arithmetic.fcmpg(narrow(a), narrow(b)));
    }

    static void doubles() {
        int n = DOUBLES.length;
        sweep("dadd", n, n, (a, b) -> bits(Arithmetic.dadd(DOUBLES[a], DOUBLES[b])));
        sweep("dsub", n, n, (a, b) -> bits(Arithmetic.dsub(DOUBLES[a], DOUBLES[b])));
        sweep("dmul", n, n, (a, b) -> bits(Arithmetic.dmul(DOUBLES[a], DOUBLES[b])));
        sweep("ddiv", n, n, (a, b) -> bits(Arithmetic.ddiv(DOUBLES[a], DOUBLES[b])));
        sweep("drem", n, n, (a, b) -> bits(Arithmetic.drem(DOUBLES[a], DOUBLES[b])));
        sweep("dneg", n, 1, (a, b) -> bits(Arithmetic.dneg(DOUBLES[a])));
        sweep("d2i", n, 1, (a, b) -> Arithmetic.d2i(DOUBLES[a]));
        sweep("d2l", n, 1, (a, b) -> Arithmetic.d2l(DOUBLES[a]));
        sweep("d2f", n, 1, (a, b) -> bits(Arithmetic.d2f(DOUBLES[a])));
        sweep("dcmpl", n, n, (a, b) -> Arithmetic.dcmpl(DOUBLES[a], DOUBLES[b]));
        sweep("dcmpg", n, n, (a, b) -> Arithmetic.dcmpg(DOUBLES[a], DOUBLES[b]));
    }

    static void references() {
        for (Object value : new Object[] {null, "text", new int[0]}) {
            show(Arithmetic.ifnull(value), Arithmetic.ifnonnull(value));
            show(Arithmetic.if_acmpeq(value, "text"), Arithmetic.if_acmpne(value, "text"));
            attempt("instanceof", () -> Storage.isText(value));
            attempt("checkcast", () -> Storage.textLength(value));
            attempt("aastore", () -> Storage.stringElement(1, value) == value ? 1 : 0);
            attempt("monitor", () -> Control.holdsLock(value));
        }
        show(Storage.throughField(0x1c1));
        show(Storage.addToTotal(0xffffffffL) + Storage.addToTotal(1));
        show(Dynamic.join(-1, Long.MIN_VALUE, null));
    }

    static void localsAndStack() {
        Storage.constants();
        Storage.intLocals();
        Storage.longLocals();
        Storage.floatLocals();
        Storage.doubleLocals();
        Storage.stringLocals();
        show(Storage.increments(Integer.MAX_VALUE));
        Storage.shuffles();
        Storage.mixedShuffles(0x100000002L, 0x300000004L, new StringBuilder("alive"));
    }

    static void arrays() {
        for (int index : new int[] {-1, 0, 2, 3}) {
            attempt("boolean", () -> Storage.booleanElement(index, 1));
            attempt("byte", () -> Storage.byteElement(index, 0x18081));
            attempt("char", () -> Storage.charElement(index, 0x18081));
            attempt("short", () -> Storage.shortElement(index, 0x18081));
            attempt("int", () -> Storage.intElement(index, 0x18081));
            attempt("long", () -> (int) (Storage.longElement(index, 0x123456789aL) >> 16));
            attempt("float", () -> (int) Storage.floatElement(index, 1e6f));
            attempt("double", () -> (int) Storage.doubleElement(index, 123456789.5));
            attempt("string", () -> Storage.stringElement(index, "s").hashCode());
            attempt("length", () -> Storage.length(index));
            attempt("grid", () -> Storage.grid(2, index)[1].length);
        }
        show(Storage.grid(2, 2)[1][1]);
    }

    static void control() {
        int n = INTS.length;
        sweep("table", n, 1, (a, b) -> Control.table(INTS[a]));
        sweep("topTable", n, 1, (a, b) -> Control.topTable(INTS[a]));
        sweep("lookup", n, 1, (a, b) -> Control.lookup(INTS[a]));
        sweep("emptyLookup", n, 1, (a, b) -> Control.emptyLookup(INTS[a]));
        for (int value : new int[] {0, 5}) {
            attempt("triangle", () -> Control.triangle(value));
            attempt("tangled", () -> Control.tangled(value));
            attempt("subroutines", () -> Control.subroutines(value));
            attempt("sharedLocal", () -> Control.sharedLocal(value));
            attempt("oldFinally", () -> Control.oldFinally(value));
            attempt("throwOrFall", () -> Control.throwOrFall(value));
        }
        attempt("deadCode", Control::deadCode);
        attempt("throwNull", Control::throwNull);
    }

    public static void main(String[] args) {
        ints();
        longs();
        floats();
        doubles();
        references();
        localsAndStack();
        arrays();
        control();
    }
}
