package java.lang;

final class ThreadGroupPatch {
    /** Threads that a loop moves sooner than arraycopy would. The main group starts with that room. */
    static final int FEW = 16;

    Thread[] threads;
    private int nthreads;

    /** Stands for the private constructor of the root group. */
    ThreadGroupPatch() {}

    /** Every thread that ends queues for the group's lock, which the caller holds. */
    private void remove(Thread leaver) {
        Thread[] members = threads;
        int last = nthreads - 1;
        int place = 0;
        while (place <= last && members[place] != leaver) place++;
        if (place > last) return;
        if (last - place > FEW) System.arraycopy(members, place + 1, members, place, last - place);
        else for (; place < last; place++) members[place] = members[place + 1];
        members[last] = null;
        nthreads = last;
    }
}
