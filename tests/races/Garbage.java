/** Under --verify, each collection moves objects if there are holes between them. */
final class Garbage {
    private Garbage() {}

    static void collectSeveralTimes() {
        for (int cycle = 0; cycle < 8; cycle++) {
            for (int i = 0; i < 100; i++) new int[i].clone();
            System.gc();
        }
    }
}
