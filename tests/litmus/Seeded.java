/** A program for --seeds: it is the same under every seed, unless it is told to race. */
public class Seeded {
    static volatile int count;
    static volatile boolean hasStarted;

    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "quiet" : args[0]) {
            case "echo" -> {
                System.out.print(new String(System.in.readNBytes(5)));
                System.exit(3);
            }
            case "race" -> race();
            default -> System.out.println("quiet");
        }
    }

    static void race() throws InterruptedException {
        Thread other = new Thread(() -> {
            hasStarted = true;
            add();
        });
        other.start();
        while (!hasStarted) continue;
        add();
        other.join();
        System.out.println(count);
    }

    static void add() {
        for (int i = 0; i < 300; i++) count++;
    }
}
