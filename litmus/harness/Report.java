package litmus;

/** The lines that tools/litmus/results.c reads: a mark, a kind, and fields between tabs. */
final class Report {
    // Each write to the console is slow, so a test's lines go out together.
    private static final StringBuilder text = new StringBuilder();

    private Report() {}

    static void begin(int test) {
        line("test").append(test);
        flush();
    }

    static void declare(String grade, String pattern, String meaning) {
        line(grade).append(pattern).append('\t').append(meaning);
    }

    static void count(LitmusTest outcome, int rounds) {
        line("count").append(rounds).append('\t').append(outcome.r1).append('\t').append(outcome.r2)
                .append('\t').append(outcome.r3).append('\t').append(outcome.r4);
    }

    static void needsCores(int cores) {
        line("cores").append(cores);
    }

    static void failure(String why) {
        line("failure").append(why);
    }

    static void end() {
        line("end");
        flush();
    }

    private static void flush() {
        byte[] bytes = text.append('\n').toString().getBytes();
        System.out.write(bytes, 0, bytes.length);
        System.out.flush();
        text.setLength(0);
    }

    private static StringBuilder line(String kind) {
        return text.append("\n@litmus\t").append(kind).append('\t');
    }
}
