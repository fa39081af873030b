import java.io.IOException;

/** Sleeps for a long time, or with an argument, works while another thread waits for input. */
public class Waiting {
    public static void main(String[] arguments) throws InterruptedException {
        if (arguments.length == 0) {
            Thread.sleep(1_000_000);
            return;
        }
        Thread reader = new Thread(Waiting::echo);
        reader.start();
        Thread.sleep(5);
        System.out.println("awake");
        reader.join();
    }

    private static void echo() {
        try {
            System.out.println((char) System.in.read());
        } catch (IOException problem) {
            throw new AssertionError(problem);
        }
    }
}
