import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** VarHandles of every kind, used directly and through a parameter, rightly and wrongly. */
public class HandleShapes {
    static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);
    static final VarHandle OBJECTS = MethodHandles.arrayElementVarHandle(Object[].class);
    static final VarHandle LITTLE_LONG =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    static class Statics {
        static boolean flag;
        static byte small = 126;
        static char letter = '\ufffe';
        static long wide;
        static String text = "first";
    }

    byte small;
    short half;
    float single;
    double wide;
    String text;
    final int fixed = Integer.parseInt("7");

    static void attempt(Runnable action) {
        try {
            action.run();
            System.out.println("returned");
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getName());
        }
    }

    static void update(VarHandle handle, HandleShapes shapes, Object value) {
        System.out.println(List.of(handle.getAndAdd(shapes, value), handle.getAndAddRelease(shapes, value),
                handle.compareAndSet(shapes, value, value), handle.getAndSetAcquire(shapes, value),
                handle.compareAndExchange(shapes, value, value), handle.getOpaque(shapes)));
    }

    static void fields(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        HandleShapes shapes = new HandleShapes();
        update(lookup.findVarHandle(HandleShapes.class, "small", byte.class), shapes, (byte) 100);
        update(lookup.findVarHandle(HandleShapes.class, "half", short.class), shapes, (short) -9);
        update(lookup.findVarHandle(HandleShapes.class, "single", float.class), shapes, 0.25f);
        update(lookup.findVarHandle(HandleShapes.class, "wide", double.class), shapes, 3);

        VarHandle text = lookup.in(HandleShapes.class).findVarHandle(HandleShapes.class, "text", String.class);
        VarHandle fixed = lookup.findVarHandle(HandleShapes.class, "fixed", int.class);
        System.out.println(text.compareAndSet(shapes, null, "set") + " " + (String) text.getAcquire(shapes)
                + " " + (long) fixed.get(shapes) + " " + (Integer) fixed.getVolatile(shapes));
        attempt(() -> text.set(shapes, (Object) 5));
        attempt(() -> text.getAndSet((Object) "no shapes", ""));
        attempt(() -> text.getAndSet((HandleShapes) null, ""));
        attempt(() -> text.getAndAdd(shapes, ""));
        attempt(() -> text.set(shapes));
        attempt(() -> fixed.set(shapes, 1));
        attempt(() -> System.out.println((short) fixed.get(shapes)));
    }

    static void statics(MethodHandles.Lookup lookup) throws ReflectiveOperationException {
        VarHandle flag = lookup.findStaticVarHandle(Statics.class, "flag", boolean.class);
        VarHandle small = lookup.findStaticVarHandle(Statics.class, "small", byte.class);
        VarHandle letter = lookup.findStaticVarHandle(Statics.class, "letter", char.class);
        VarHandle wide = lookup.findStaticVarHandle(Statics.class, "wide", long.class);
        VarHandle text = lookup.findStaticVarHandle(Statics.class, "text", String.class);
        System.out.println(text.getAndSet("second") + " " + flag.compareAndSet(false, true) + " "
                + flag.getAndBitwiseXor(true) + " " + small.getAndAdd((byte) 3) + " "
                + small.compareAndExchange((byte) -127, (byte) -1) + " " + wide.getAndBitwiseOr(-2));
        letter.getAndAdd((char) 67);
        System.out.println(Statics.text + Statics.flag + Statics.small + Statics.letter + Statics.wide);
    }

    static class Sequel extends HandleShapes {
        static final VarHandle TEXT = find(Sequel.class, "text", String.class);
        static final VarHandle COUNT = find(Sequel.class, "count", long.class);
        long count;
    }

    static VarHandle find(Class<?> holder, String name, Class<?> type) {
        try {
            return MethodHandles.lookup().findVarHandle(holder, name, type);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    static void searches() {
        Sequel sequel = new Sequel();
        Sequel.TEXT.setRelease(sequel, MethodHandles.lookup().lookupClass().getName());
        Sequel.COUNT.getAndAdd(sequel, 5);
        System.out.println(sequel.text + sequel.count);
        attempt(() -> Sequel.TEXT.get(new HandleShapes()));
    }

    static void arrays() {
        int[] numbers = {1, 2, 3};
        INTS.setRelease(numbers, 0, 'a');
        INTS.set(numbers, 1, (int) INTS.getAndBitwiseAnd(numbers, 2, 6) + (int) INTS.get(numbers, 0));
        System.out.println(Arrays.toString(numbers));
        attempt(() -> INTS.getVolatile(numbers, 3));
        attempt(() -> INTS.compareAndSet(numbers, -1, 0, 0));
        attempt(() -> INTS.getAndAdd((int[]) null, 0, 1));
        Object[] strings = new String[1];
        attempt(() -> OBJECTS.compareAndSet(strings, 0, null, "fits"));
        attempt(() -> OBJECTS.setVolatile(strings, 0, 5));
        attempt(() -> OBJECTS.set(strings, 0, 5));
        System.out.println(strings[0]);
    }

    static void views() {
        byte[] bytes = new byte[11];
        VarHandle bigShort = MethodHandles.byteArrayViewVarHandle(short[].class, ByteOrder.BIG_ENDIAN);
        VarHandle bigFloat = MethodHandles.byteArrayViewVarHandle(float[].class, ByteOrder.BIG_ENDIAN);
        VarHandle letter = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.nativeOrder());
        LITTLE_LONG.set(bytes, 3, 0x8877665544332211L);
        bigFloat.set(bytes, 0, -1.5f);
        System.out.println(Arrays.toString(bytes) + bigShort.get(bytes, 0) + " " + bigFloat.get(bytes, 1)
                + " " + (int) letter.get(bytes, 9) + " " + LITTLE_LONG.get(bytes, 1));
        attempt(() -> LITTLE_LONG.get(bytes, 4));
    }

    public static void main(String[] arguments) throws ReflectiveOperationException {
        fields(MethodHandles.lookup());
        statics(MethodHandles.lookup());
        arrays();
        views();
        searches();
    }
}
