/** Runs the tour on classes that were assembled with --mark, and says which opcodes it missed. */
public class Coverage {
    static final int OPCODES = 202;
    static final boolean[] executed = new boolean[OPCODES];

    static void mark(int opcode) {
        executed[opcode] = true;
    }

    public static void main(String[] args) {
        OpcodeTour.main(args);
        String missed = "";
        for (int opcode = 0; opcode < OPCODES; opcode++) {
            if (!executed[opcode]) missed += " 0x" + Integer.toHexString(opcode);
        }
        String title = "the tour executes all " + OPCODES + " opcodes";
        System.out.println(missed.isEmpty() ? "ok " + title : "FAIL " + title + ": not" + missed);
    }
}
