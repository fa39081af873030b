/** Evaluates random expression trees: virtual calls whose targets keep changing. */
class Calculator {
    interface Expression {
        int value(int[] variables);
    }

    record Literal(int number) implements Expression {
        public int value(int[] variables) { return number; }
    }

    record Variable(int index) implements Expression {
        public int value(int[] variables) { return variables[index]; }
    }

    record Sum(Expression left, Expression right) implements Expression {
        public int value(int[] variables) { return left.value(variables) + right.value(variables); }
    }

    record Product(Expression left, Expression right) implements Expression {
        public int value(int[] variables) { return left.value(variables) * right.value(variables); }
    }

    record Larger(Expression left, Expression right) implements Expression {
        public int value(int[] variables) {
            return Math.max(left.value(variables), right.value(variables));
        }
    }

    static int seed;

    static int next(int bound) {
        seed = seed * 1103515245 + 12345;
        return (seed >>> 16) % bound;
    }

    static Expression grow(int depth) {
        if (depth == 0) return next(2) == 0 ? new Literal(next(100)) : new Variable(next(4));
        Expression left = grow(depth - 1), right = grow(next(depth));
        return switch (next(3)) {
            case 0 -> new Sum(left, right);
            case 1 -> new Product(left, right);
            default -> new Larger(left, right);
        };
    }

    static int run() {
        seed = 5;
        int[] variables = new int[4];
        int sum = 0;
        for (int tree = 0; tree < 6; tree++) {
            Expression expression = grow(7);
            for (int point = 0; point < 30; point++) {
                variables[point & 3] = point - tree;
                sum = sum * 31 + expression.value(variables);
            }
        }
        return sum;
    }
}
