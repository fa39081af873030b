/** Code on which a plausible optimisation would be wrong. */
public class Temptations {
    static class Cell {
        int value;
        long wide;
        byte narrow;
    }

    static class Bigger extends Cell {
        int[] extra = {7};
    }

    static class Late {
        static int value = ++sideEffects * 100;
    }

    static int sideEffects;

    static int wrappingCounter(int limit) {
        int sum = 0, turns = 0;
        for (int i = Integer.MAX_VALUE - 5; i < limit && turns < 6; i += 4, turns++) sum = sum * 31 + i % 8 + i / 16;
        return sum;
    }

    static int inclusiveCounter(int limit) {
        int sum = 0, turns = 0;
        for (int i = Integer.MAX_VALUE - 2; i <= limit && turns < 6; i++, turns++) sum = sum * 31 + i % 4;
        return sum;
    }

    static int loopThatNeverRuns(Cell cell, int[] array, int turns, int divisor) {
        int sum = 0;
        for (int i = 0; i < turns; i++) sum += cell.value + array[5] + 10 / divisor + Late.value;
        return sum;
    }

    static int guardedCast(Cell cell, int turns) {
        int sum = cell.value;
        for (int i = 0; i < turns; i++) {
            if (cell instanceof Bigger bigger) sum += bigger.extra[0];
        }
        return sum;
    }

    static int aliases(int[] a, int[] b, int i, int j) {
        a[i] = 1;
        b[j] = 2;
        int first = a[i];
        a[i + 1] = 3;
        return first * 100 + b[j] * 10 + a[j];
    }

    static int narrowStores(Cell cell, byte[] bytes, char[] chars, int value) {
        cell.narrow = (byte) value;
        bytes[0] = (byte) (value >> 4);
        chars[0] = (char) (byte) value;
        return cell.narrow + (bytes[0] & 0xff) * 3 + bytes[0] * 5 + chars[0] * 7;
    }

    static long rotate(int turns) {
        int a = 1, b = 2, c = 3;
        long x = 1L << 33, y = 5;
        for (int i = 0; i < turns; i++) {
            int first = a;
            a = b;
            b = c;
            c = first;
            long old = x;
            x = y;
            y = old;
        }
        return x * 1000 + a * 100 + b * 10 + c + y;
    }

    static long swapHalves(int high, int low) { return (long) high << 32 | low & 0xffffffffL; }

    static String stateAtThrow(Cell cell, int[] array) {
        int progress = 0;
        try {
            for (int i = 0; ; i++) {
                cell.value = i;
                progress += 2;
                cell.wide += array[i];
                cell.value = -1;
                progress--;
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            return progress + " " + cell.value + " " + cell.wide;
        }
    }

    static int readValue(Cell cell) { return cell.value; }

    static int viaHelper(Cell cell) { return readValue(cell) + 1; }

    static String whereItFailed() {
        try {
            return "" + viaHelper(sideEffects < 0 ? new Cell() : null);
        } catch (NullPointerException e) {
            StackTraceElement[] trace = e.getStackTrace();
            return trace[0].getMethodName() + ":" + trace[0].getLineNumber() + " " + trace[1].getMethodName();
        }
    }

    static String firstComplaint(Object[] array, int index, Object value) {
        try {
            array[index] = value;
            return "stored";
        } catch (RuntimeException e) {
            return e.getClass().getSimpleName();
        }
    }

    static int longCountdown(long from, long to) {
        int turns = 0;
        do turns++;
        while (--from > to);
        return turns;
    }

    static final class Table {
        static final int[] SQUARES = new int[8];
        static Object droppable = new Object();

        static {
            for (int i = 0; i < SQUARES.length; i++) SQUARES[i] = i * i;
        }
    }

    static final class Lasting {
        static final Number[] NUMBERS = new Integer[3];
        static final int[] SQUARES = {0, 1, 4};
        static int changing = 5;
    }

    static final class Reader {
        static final int SEEN = Lasting.changing + Lasting.SQUARES[2];
    }

    static String initialisersRunLate(int index) {
        Lasting.changing = 50;
        Lasting.SQUARES[2] = 400;
        Lasting.NUMBERS[index] = 1000 + index;
        var weak = new java.lang.ref.WeakReference<>(Table.droppable);
        Table.droppable = null;
        System.gc();
        return Reader.SEEN + " " + Lasting.NUMBERS[index] + " " + weak.get() + " " + Table.SQUARES[7];
    }

    static boolean same(Object a, Object b) { return a == b; }

    public static void main(String[] args) {
        int zero = args.length;
        System.out.println(wrappingCounter(Integer.MAX_VALUE + zero) + " " + inclusiveCounter(Integer.MAX_VALUE + zero));
        System.out.println(loopThatNeverRuns(null, null, zero, zero) + " " + sideEffects);
        System.out.println(loopThatNeverRuns(new Cell(), new int[6], 2 + zero, 5) + " " + sideEffects);
        System.out.println(guardedCast(new Cell(), 3 + zero) + " " + guardedCast(new Bigger(), 3 + zero));
        int[] array = new int[4];
        System.out.println(aliases(array, array, zero, zero) + " " + aliases(array, array, zero, 1 + zero));
        System.out.println(narrowStores(new Cell(), new byte[1], new char[1], 0xf89 + zero));
        System.out.println(rotate(4 + zero) + " " + rotate(5 + zero) + " " + swapHalves(3 + zero, -2));
        System.out.println(stateAtThrow(new Cell(), new int[] {Integer.MAX_VALUE, Integer.MAX_VALUE, 9}));
        System.out.println(whereItFailed());
        System.out.println(firstComplaint(null, 1, 1) + " " + firstComplaint(new String[1], 1, 1) + " "
            + firstComplaint(new String[1], 0, 1) + " " + firstComplaint(new String[1], 0, ""));
        System.out.println(longCountdown((1L << 32) + 3 + zero, (1L << 32) - 4) + " " + longCountdown(2 + zero, -3));
        System.out.println(initialisersRunLate(1 + zero));
        System.out.println(same(array, array) + " " + same(array, args) + " " + same(null, null));
    }
}
