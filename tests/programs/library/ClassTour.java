import java.io.Serializable;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.*;

/** What Class knows, array classes that no bytecode names, enums, interning and cloning. */
public class ClassTour {
    interface Shape {}

    private static final class Circle implements Shape, Cloneable {
        long area = 1L << 40;
        String name = "circle";
        byte colour = 7;

        @Override
        public Circle clone() throws CloneNotSupportedException { return (Circle) super.clone(); }
    }

    record Größe(int value) {}

    enum Operation {
        ADD { @Override int apply(int a, int b) { return a + b; } },
        NEGATE;

        int apply(int a, int b) { return -a; }
    }

    enum NeverNamed { FIRST, SECOND }

    @interface Marker {}

    static void describe(Class<?> type) {
        System.out.println(type + " | " + type.getSimpleName() + " | " + type.getTypeName() + " | "
                + type.getCanonicalName() + " | " + type.getPackageName() + " | "
                + type.descriptorString() + " | " + Modifier.toString(type.getModifiers()));
        System.out.println("  " + type.getSuperclass() + " " + Arrays.toString(type.getInterfaces())
                + " " + type.getComponentType() + " " + type.getEnclosingClass()
                + (type.isEnum() ? " enum" : "") + (type.isRecord() ? " record" : "")
                + (type.isAnnotation() ? " annotation" : "") + (type.isMemberClass() ? " member" : "")
                + (type.isLocalClass() ? " local" : "") + (type.isAnonymousClass() ? " anonymous" : ""));
    }

    static void arraysMadeAtRunTime() {
        Object circles = Array.newInstance(Circle.class, 2);
        Object grid = Array.newInstance(Circle.class, 2, 3, 1);
        describe(circles.getClass());
        describe(grid.getClass());
        System.out.println((circles instanceof Shape[]) + " " + (circles instanceof Cloneable[]) + " "
                + (circles instanceof String[]) + " " + (circles instanceof Serializable) + " "
                + (grid instanceof Shape[][][]) + " " + (grid instanceof Object[][]) + " "
                + (grid instanceof Shape[]) + " " + (circles.getClass() == Circle.class.arrayType()));
        Object[] objects = (Object[]) circles;
        objects[0] = new Circle();
        try {
            objects[1] = "square";
        } catch (ArrayStoreException e) {
            System.out.println(e);
        }
        System.out.println(objects.clone().getClass() + " " + Arrays.copyOf(objects, 5).getClass());
        System.out.println(Arrays.deepToString((Object[]) Array.newInstance(char.class, 2, 0)));
        Object doubles = Array.newInstance(double.class, 3);
        Array.set(doubles, 0, 'a');
        Array.setLong(doubles, 1, (1L << 40) + 1);
        System.out.println(Array.get(doubles, 0) + " " + Array.getDouble(doubles, 1));
    }

    public static void main(String[] args) throws CloneNotSupportedException {
        class Local {}
        Class<?>[] types = {
            int.class, void.class, long[][].class, Object.class, Shape.class, Circle.class, Größe.class,
            Operation.class, Operation.ADD.getClass(), Marker.class, Local.class, Map.Entry[].class,
            new Object() {}.getClass(), ArrayList.class,
        };
        for (Class<?> type : types) describe(type);
        for (Class<?> type : types) {
            for (Class<?> other : types) System.out.print(type.isAssignableFrom(other) ? 'x' : '.');
            System.out.println();
        }
        arraysMadeAtRunTime();

        System.out.println(EnumSet.allOf(NeverNamed.class) + " " + String.class.getEnumConstants());
        System.out.println(Enum.valueOf(Operation.class, "ADD").apply(2, 3) + " "
                + new EnumMap<>(Map.of(Operation.NEGATE, 1)) + " " + Operation.ADD.getDeclaringClass());

        String made = new StringBuilder("Grö").append("ße €").toString();
        String fresh = made.repeat(2);
        System.out.println((made.intern() == "Größe €") + " " + (fresh.intern() == fresh) + " "
                + (made.repeat(2).intern() == fresh) + " " + (new String("BB").intern() == "BB") + " "
                + (new String("Aa").intern() == "Aa"));

        Circle circle = new Circle();
        int hash = circle.hashCode();
        Circle copy;
        synchronized (circle) {
            copy = circle.clone();
            System.out.println(Thread.holdsLock(copy) + " " + (hash == System.identityHashCode(circle)));
        }
        System.out.println(copy.area + " " + copy.name + " " + copy.colour + " " + (copy.hashCode() != hash));
    }
}
