import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/** A local variable holds its object until it is overwritten, though nothing reads it again. */
public class HeldByLocal {
    static Object litter;

    public static void main(String[] args) {
        Object strong = new Object();
        WeakReference<Object> weak = new WeakReference<>(strong);
        System.gc();
        System.out.println("held " + (weak.get() != null));
        for (int i = 0; i < 600; i++) litter = new int[1000];
        System.out.println("held through a loop " + (weak.get() != null));
        strong = null;
        System.gc();
        System.out.println("dropped " + (weak.get() == null));

        Map<Object, String> names = new WeakHashMap<>();
        Object key = new Object();
        names.put(key, "kept to the end");
        System.gc();
        System.out.println(names.values());
    }
}
