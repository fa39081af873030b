package java.lang;

import cortado.runtime.StackTraces;

public final class NullPointerExceptionPatch {
    /** The address of the instruction that met the null; 0 if the program made the exception. */
    public int instruction;

    public NullPointerExceptionPatch() {}

    private String getExtendedNPEMessage() {
        return StackTraces.nullMessage(instruction);
    }
}
