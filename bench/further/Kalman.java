/** Tracks a noisy position with a Kalman filter on small matrices of doubles. */
class Kalman {
    static void multiply(double[][] a, double[][] b, double[][] product) {
        for (int row = 0; row < a.length; row++) {
            for (int column = 0; column < b[0].length; column++) {
                double sum = 0;
                for (int k = 0; k < b.length; k++) sum += a[row][k] * b[k][column];
                product[row][column] = sum;
            }
        }
    }

    static int run() {
        double[][] step = {{1, 0.1, 0.005}, {0, 1, 0.1}, {0, 0, 1}};
        double[][] transposed = {{1, 0, 0}, {0.1, 1, 0}, {0.005, 0.1, 1}};
        double[][] doubt = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, scratch = new double[3][3];
        double[][] state = new double[3][1], predicted = new double[3][1];
        for (int time = 0; time < 40; time++) {
            multiply(step, state, predicted);
            multiply(step, doubt, scratch);
            multiply(scratch, transposed, doubt);
            double measured = 0.02 * time * time + (time * 7 % 5 - 2) * 0.3;
            double surprise = measured - predicted[0][0], spread = doubt[0][0] + 0.25;
            for (int row = 2; row >= 0; row--) {
                double gain = doubt[row][0] / spread;
                state[row][0] = predicted[row][0] + gain * surprise;
                for (int column = 0; column < 3; column++) doubt[row][column] -= gain * doubt[0][column];
                doubt[row][row] += 0.01;
            }
        }
        return (int) (state[0][0] * 1e6);
    }
}
