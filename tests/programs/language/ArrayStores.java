/** A store into an array checks for null, the index and the type, whatever the optimiser knows. */
public class ArrayStores {
    interface Part {}

    static class Wheel implements Part {}

    static final class Cog extends Wheel {}

    static final class Lever implements Part {}

    static Part[] parts = new Part[2];
    static Wheel[] wheels;

    static void attempt(String what, Runnable store) {
        try {
            store.run();
            System.out.println(what + ": stored");
        } catch (RuntimeException e) {
            System.out.println(what + ": " + e.getClass().getName());
        }
    }

    static void put(Object[] array, int index, Object value) { array[index] = value; }

    // The store check can go only once the second load of the field has.
    static void copyWithin(int from, int to) { wheels[to] = wheels[from]; }

    public static void main(String[] args) {
        Object[][] arrays = {new Object[2], new Part[2], new Wheel[2], new Cog[2], null};
        Object[] values = {"text", new Wheel(), new Cog(), new Lever(), null};
        for (int at : new int[] {-1, 1, 2}) {
            for (Object[] array : arrays) {
                for (Object value : values) attempt("any at " + at, () -> put(array, at, value));
            }
            attempt("part at " + at, () -> parts[at] = at > 0 ? new Lever() : new Cog());
            for (Wheel[] array : new Wheel[][] {new Wheel[2], new Cog[2], null}) {
                wheels = array;
                attempt("wheel at " + at, () -> wheels[at] = new Wheel());
                attempt("copy to " + at, () -> copyWithin(0, at));
            }
        }
    }
}
