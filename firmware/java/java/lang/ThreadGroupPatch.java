package java.lang;

final class ThreadGroupPatch {
    /** Stands for the private constructor of the root group. */
    ThreadGroupPatch() {}
}
