/** Backtracking and plain recursion: queens, towers and Fibonacci numbers. */
class Queens {
    static boolean isSafe(int[] columns, int row, int column) {
        for (int other = 0; other < row; other++) {
            int gap = Math.abs(columns[other] - column);
            if (gap == 0 || gap == row - other) return false;
        }
        return true;
    }

    static int place(int[] columns, int row) {
        if (row == columns.length) return 1;
        int solutions = 0;
        for (int column = 0; column < columns.length; column++) {
            if (!isSafe(columns, row, column)) continue;
            columns[row] = column;
            solutions += place(columns, row + 1);
        }
        return solutions;
    }

    static int towers(int disks, int from, int to, int spare) {
        if (disks == 0) return 0;
        return towers(disks - 1, from, spare, to) + from * to + towers(disks - 1, spare, to, from);
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static int run() {
        return place(new int[6], 0) + towers(10, 1, 2, 3) + fibonacci(16);
    }
}
