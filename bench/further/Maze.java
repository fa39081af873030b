/** Finds cheapest paths over a grid with a binary heap, making a small object for each step. */
class Maze {
    record Point(int x, int y) {
        Point plus(Point other) { return new Point(x + other.x, y + other.y); }
    }

    enum Direction {
        NORTH(0, -1), EAST(1, 0), SOUTH(0, 1), WEST(-1, 0);

        final Point offset;

        Direction(int x, int y) { offset = new Point(x, y); }
    }

    static final class Heap {
        private final int[] items = new int[1024];
        private int size;

        void add(int item) {
            int index = size++;
            for (; index > 0 && items[(index - 1) / 2] > item; index = (index - 1) / 2) {
                items[index] = items[(index - 1) / 2];
            }
            items[index] = item;
        }

        int take() {
            int least = items[0], item = items[--size], index = 0;
            while (2 * index + 1 < size) {
                int child = 2 * index + 1;
                if (child + 1 < size && items[child + 1] < items[child]) child++;
                if (item <= items[child]) break;
                items[index] = items[child];
                index = child;
            }
            items[index] = item;
            return least;
        }
    }

    static final int SIDE = 20;
    static final Direction[] DIRECTIONS = Direction.values();

    static boolean isInside(Point point) {
        return point.x() >= 0 && point.x() < SIDE && point.y() >= 0 && point.y() < SIDE;
    }

    static int run() {
        int[] costs = new int[SIDE * SIDE];
        for (int i = 0; i < costs.length; i++) costs[i] = 1 << 20;
        Heap open = new Heap();
        open.add(costs[0] = 0);
        while (open.size > 0) {
            int item = open.take(), cost = item >> 10, cell = item & 1023;
            if (cost > costs[cell]) continue;
            Point here = new Point(cell % SIDE, cell / SIDE);
            for (Direction direction : DIRECTIONS) {
                Point there = here.plus(direction.offset);
                if (!isInside(there)) continue;
                int target = there.y() * SIDE + there.x();
                int total = cost + 1 + (target * 0x9e3779b1 >>> 29);
                if (total >= costs[target]) continue;
                costs[target] = total;
                open.add(total << 10 | target);
            }
        }
        return costs[costs.length - 1];
    }
}
