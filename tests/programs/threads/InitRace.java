/** Threads that need a class wait for the one that initialises it, and keep their interrupts. */
public class InitRace {
    static volatile boolean hasBegun;

    static class Slow {
        static int value;

        static {
            hasBegun = true;
            try {
                Thread.sleep(5);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            value = 7;
        }
    }

    public static void main(String[] args) {
        for (int i = 0; i < 3; i++) {
            new Thread(() -> {
                while (!hasBegun) Thread.yield();
                Thread.currentThread().interrupt();
                System.out.println(Slow.value + " " + Thread.interrupted());
            }).start();
        }
        System.out.println(Slow.value + " true");
    }
}
