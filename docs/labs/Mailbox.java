/** One thread posts a letter while another looks for it. Argument: plain, lucky or flag. */
public class Mailbox {
    static final int LOOKS = 60_000;

    static int letter;
    static volatile boolean isPosted;
    static volatile int weather;

    static void post() {
        try {
            Thread.sleep(1); // By then the reader has seen the empty box.
        } catch (InterruptedException unexpected) {
            return;
        }
        letter = 42;
        isPosted = true;
    }

    static int lookPlainly() {
        for (int look = 0; look < LOOKS; look++) {
            if (letter != 0) return letter;
        }
        return 0;
    }

    static int lookAtTheWeatherToo() {
        for (int look = 0; look < LOOKS; look++) {
            if (weather == 0 && letter != 0) return letter;
        }
        return 0;
    }

    static int lookAtTheFlag() {
        for (int look = 0; look < LOOKS; look++) {
            if (isPosted) return letter;
        }
        return 0;
    }

    public static void main(String[] args) throws InterruptedException {
        Thread postman = new Thread(Mailbox::post, "postman");
        postman.start();
        int found = switch (args[0]) {
            case "plain" -> lookPlainly();
            case "lucky" -> lookAtTheWeatherToo();
            case "flag" -> lookAtTheFlag();
            default -> throw new IllegalArgumentException(args[0]);
        };
        boolean wasPosted = isPosted;
        postman.join();
        System.out.println("posted in time: " + wasPosted + ", found: " + found);
    }
}
