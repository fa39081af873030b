/** Counts primes on every core. Each worker keeps what it finds in a list on the shared heap. */
public class Primes {
    private static final int LIMIT = 6000;
    private static final int BATCH = 200;

    private record Found(int prime, Found earlier) {}

    private static int nextBatch;

    private static synchronized int claimBatch() {
        return nextBatch++ * BATCH;
    }

    private static boolean isPrime(int number) {
        for (int divisor = 2; divisor * divisor <= number; divisor++) {
            if (number % divisor == 0) return false;
        }
        return number >= 2;
    }

    private static Found search() {
        Found found = null;
        for (int start = claimBatch(); start < LIMIT; start = claimBatch()) {
            for (int number = start; number < start + BATCH; number++) {
                if (isPrime(number)) found = new Found(number, found);
            }
        }
        return found;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread[] workers = new Thread[Runtime.getRuntime().availableProcessors()];
        Found[] results = new Found[workers.length];
        for (int i = 0; i < workers.length; i++) {
            int worker = i;
            workers[i] = new Thread(() -> results[worker] = search());
            workers[i].start();
        }

        int total = 0;
        for (int i = 0; i < workers.length; i++) {
            // The caches are not coherent. It is join() that makes the worker's list visible here.
            workers[i].join();
            int count = 0;
            for (Found found = results[i]; found != null; found = found.earlier()) count++;
            System.out.println("worker " + i + " found " + count);
            total += count;
        }
        System.out.println(total + " primes below " + LIMIT);
    }
}
