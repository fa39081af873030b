/** The game of life on a torus: two-dimensional arrays behind small methods. */
class Life {
    private final int width, height;
    private boolean[][] cells, next;

    Life(int width, int height) {
        this.width = width;
        this.height = height;
        cells = new boolean[height][width];
        next = new boolean[height][width];
    }

    boolean isAlive(int x, int y) {
        return cells[(y + height) % height][(x + width) % width];
    }

    int neighbours(int x, int y) {
        int count = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if ((dx != 0 || dy != 0) && isAlive(x + dx, y + dy)) count++;
            }
        }
        return count;
    }

    int step() {
        int population = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int count = neighbours(x, y);
                next[y][x] = count == 3 || (count == 2 && cells[y][x]);
                if (next[y][x]) population++;
            }
        }
        boolean[][] old = cells;
        cells = next;
        next = old;
        return population;
    }

    static int run() {
        Life life = new Life(14, 10);
        for (int i = 0; i < 60; i++) life.cells[i * i % 10][i * 11 % 14] = true;
        int sum = 0;
        for (int generation = 0; generation < 3; generation++) sum = sum * 31 + life.step();
        return sum;
    }
}
