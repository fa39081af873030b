/** More threads than cores are preempted inside the C library, and each must get the same bits. */
public class PreemptedSines {
    static long checksum() {
        long sum = 0;
        for (int i = 0; i < 300; i++) {
            sum = 31 * sum + Double.doubleToLongBits(StrictMath.sin(i * 0.37) / (i + 1));
        }
        return sum;
    }

    public static void main(String[] args) throws InterruptedException {
        long[] sums = new long[10];
        Thread[] threads = new Thread[sums.length];
        for (int i = 0; i < threads.length; i++) {
            int own = i;
            threads[i] = new Thread(() -> sums[own] = checksum());
            threads[i].start();
        }
        for (int i = 0; i < threads.length; i++) {
            threads[i].join();
            System.out.println(Long.toHexString(sums[i]));
        }
    }
}
