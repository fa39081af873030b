/** Each kind of operand, in Latin-1 and in UTF-16, and the order in which they become text. */
public class Concatenations {
    record Loud(String name, String text) {
        @Override
        public String toString() {
            System.out.print(name);
            return text;
        }
    }

    static void show(String text) {
        System.out.println(text + " " + text.length() + " " + text.equals(new String(text.toCharArray())));
    }

    static void join(byte b, short s, char c, int i, long l, float f, double d, boolean z, String t) {
        show("" + b + s + c + i + l + f + d + z + t);
        show(d + "é" + l + "ÿ" + c);
        show(l + "Ā" + i + "😀" + z + t + c);
        show((i + "\0" + t + "\1\2€" + b).replaceAll("\\p{Cntrl}", "^"));
    }

    public static void main(String[] args) {
        join((byte) -128, (short) 300, 'c', Integer.MIN_VALUE, Long.MIN_VALUE, 0.1f, -0.0, true, null);
        join((byte) 0, (short) -1, 'Ω', 0, Long.MAX_VALUE, Float.NaN, 1e21, false, "");
        join((byte) 9, (short) 10, 'ÿ', 1_000_000_000, -9, 1, 2, false, "a text of over twenty bytes €");
        Object nothing = null;
        show(new Loud("1", "a") + "-" + new Loud("2", null) + nothing + new Loud("3", "€"));
        String empty = "".repeat(args.length);
        System.out.println((empty + "same") == "same");
    }
}
