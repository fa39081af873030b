/** Evaluates a tree of cells: type tests, casts, and a new object for every result. */
class Lisp {
    record Cell(Object head, Object tail) {}

    record Numeral(int value) {}

    record Symbol(int index) {}

    static final Object[] variables = new Object[4];
    static int seed;

    static Object grow(int depth) {
        seed = seed * 69069 + 1;
        int choice = seed >>> 20;
        if (depth == 0) return choice % 2 == 0 ? new Numeral(choice & 63) : new Symbol(choice >> 1 & 3);
        return new Cell(new Symbol(choice % 3), new Cell(grow(depth - 1), new Cell(grow(depth - 1), null)));
    }

    static Object evaluate(Object form) {
        if (form instanceof Numeral) return form;
        if (form instanceof Symbol symbol) return variables[symbol.index];
        Cell call = (Cell) form, operands = (Cell) call.tail;
        int left = ((Numeral) evaluate(operands.head)).value;
        int right = ((Numeral) evaluate(((Cell) operands.tail).head)).value;
        return new Numeral(switch (((Symbol) call.head).index) {
            case 0 -> left + right;
            case 1 -> left - right;
            default -> left * right;
        });
    }

    static int run() {
        seed = 1;
        Object form = grow(5);
        int sum = 0;
        for (int point = 0; point < 40; point++) {
            for (int i = 0; i < variables.length; i++) variables[i] = new Numeral(point + i);
            sum = sum * 31 + ((Numeral) evaluate(form)).value;
        }
        return sum;
    }
}
