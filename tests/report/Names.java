/** Names that a page could take for markup, and the ways in which a run can end. */
public final class Names {
    static final String[] NAMES = {
        "</script><script>document.title='broken'</script>",
        "<!--<img src=x onerror=\"alert(1)\">",
        "'\"\\ &amp; @RUN@ ${x}",
        "нить 线程 \uD83E\uDDF5\u2028.",
        "half\uD83E",
        "\0stays\177\nwhole",
    };
    static volatile int total;

    private Names() {}

    static final class Счёт𝒳 {
        private Счёт𝒳() {}

        static void сумма() {
            for (int i = 0; i < 20_000; i++) total += "</script><b>".length();
        }
    }

    public static void main(String[] args) throws InterruptedException {
        for (String name : NAMES) {
            Thread thread = new Thread(() -> {
                System.gc();
                Thread.currentThread().setName(name);
                Счёт𝒳.сумма();
            });
            thread.start();
            thread.join();
        }
        for (int i = 0; args[0].equals("crowd") && i < 6000; i++) {
            Thread thread = new Thread("one of many");
            thread.start();
            thread.join();
        }
        System.out.println("named");
        if (args[0].equals("deadlock")) Thread.currentThread().join();
        while (args[0].equals("spin")) total++;
    }
}
