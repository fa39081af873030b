import cortado.PeriodicThread;
import cortado.Processor;

/** A control task is due every 400 microseconds, while the main thread makes garbage. */
public class Deadlines {
    static final int PERIOD_MICROS = 400;
    static final int LIVE_RECORDS = 1_000, RECORDS = 10_000;

    static final PeriodicThread control = new PeriodicThread(PERIOD_MICROS, Deadlines::steer);
    static final int[][] log = new int[LIVE_RECORDS][];
    static int[] command;
    static long worstResponse;

    static void steer() {
        command = new int[4];
        worstResponse = Math.max(worstResponse, Processor.cycles() - control.releaseCycle());
    }

    static int[] measure(int seed) {
        int[] record = new int[4];
        for (int i = 0; i < 16; i++) record[i % 4] += seed * i;
        return record;
    }

    public static void main(String[] args) throws InterruptedException {
        control.setName("control");
        control.start();
        long start = Processor.cycles();
        for (int i = 0; i < RECORDS; i++) log[i % LIVE_RECORDS] = measure(i);
        long cycles = Processor.cycles() - start;
        control.interrupt();
        control.join();
        System.out.println("worst response: " + worstResponse + " cycles");
        System.out.println("missed deadlines: " + control.missedDeadlines());
        System.out.println("main's work: " + cycles + " cycles");
    }
}
