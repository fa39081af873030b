import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

/**
 * What the optimiser and the barrier stage must and must not do. Each "expect" line gives how many
 * lines of the next method's IR, after the barrier stage, match a pattern.
 */
public class Shapes {
    static final class Node {
        final int key;
        int count;
        Node next;
        volatile Node shared;

        Node(int key, Node next) {
            this.key = key;
            this.next = next;
        }
    }

    static int plain;
    static volatile int flag;
    static Node root;

    // expect 1 LOAD.WORD Shapes.plain
    static int repeatedLoad() { return plain + plain; }

    // expect 2 LOAD.WORD Shapes.plain
    static int loadAcrossVolatileRead() { return plain + flag + plain; }

    // expect 2 LOAD.WORD Shapes.plain
    static int loadAcrossLock(Node node) {
        int before = plain;
        synchronized (node) {
            return before + plain;
        }
    }

    // expect 2 LOAD.WORD Shapes.flag
    static int repeatedVolatileRead() { return flag + flag; }

    // expect 1 LOAD.WORD Shapes.Node.key
    static int finalAcrossAcquire(Node node) { return node.key + flag + node.key; }

    // expect 2 LOAD.WORD Shapes.Node.count
    static int loadAcrossAliasedStore(Node a, Node b) {
        int before = a.count;
        b.count = 1;
        return before + a.count;
    }

    // expect 1 STORE.WORD Shapes.plain
    static void overwrittenStore() {
        plain = 1;
        plain = 2;
    }

    // expect 2 STORE.WORD Shapes.plain
    static void storeBeforeRelease() {
        plain = 1;
        flag = 1;
        plain = 2;
    }

    // expect 2 STORE.WORD Shapes.plain
    static void storeBeforeCheck(int[] array) {
        plain = 1;
        array[0] = 1;
        plain = 2;
    }

    // expect 0 in-loop LOAD
    static int invariantLoad(int turns) {
        int sum = 0;
        for (int i = 0; i < turns; i++) sum += plain;
        return sum;
    }

    // expect 0 in-loop LOAD
    // expect 1 in-loop STORE
    static void staticAsLoopVariable(int turns) {
        for (int i = 0; i < turns; i++) plain = plain * 3 + 1;
    }

    // expect 1 in-loop LOAD
    static void fieldWithAnAlias(Node a, Node b, int turns) {
        b.count = a.count;
        for (int i = 0; i < turns; i++) {
            a.count += i;
            b.count = i;
        }
    }

    // expect 2 in-loop LOAD
    static int loadInAcquiringLoop() {
        int sum = 0;
        while (flag == 0) sum += plain;
        return sum;
    }

    // expect 0 in-loop LOAD
    // expect 1 LOAD.*checked
    static int loadThatMayThrow(Node node, int turns) {
        int sum = 0;
        for (int i = 0; i < turns; i++) sum += node.count;
        return sum;
    }

    // expect 0 ALU.(DIV|REM)
    static int divisionByConstant(int value) { return value / 10 + value % 7; }

    // expect 1 ALU.AND
    static int remainderOfCounter(int turns) {
        int sum = 0;
        for (int i = 0; i < turns; i++) sum += i % 8;
        return sum;
    }

    // expect 1 _ELEMENT.*checked
    static void repeatedBoundsCheck(int[] array, int index) { array[index]++; }

    // expect 1 ALU.(DIV|REM)
    static int quotientAndRemainder(int value, int base) { return value % base + value / base; }

    // expect 0 ALU.(SHR|SUB)
    static int parity(int value) { return value % 2 == 1 ? plain : 7; }

    // expect 0 in-loop FLOAT.(DMUL|DDIV)
    // expect 0 DDIV
    static double invariantProduct(double scale, int turns) {
        double sum = 0;
        for (int i = 0; i < turns; i++) sum += scale * scale / 2;
        return sum;
    }

    // expect 1 FLOAT
    static float rootOfFloat(float value) { return (float) Math.sqrt(value); }

    record Point(int x, int y) {}

    // expect 0 NEW|STORE|LOAD
    static int objectThatStays(int x, int y) {
        Point point = new Point(x, y);
        return point.x() * point.y();
    }

    static final List<Node> nodes = new ArrayList<>();
    static List<Node> mixed = new LinkedList<>(), handled = new LinkedList<>();

    // expect 0 CALL_VIRTUAL|Itr
    static int iteratorThatStays(List<Node> list) {
        int sum = 0;
        for (Node node : list) sum += node.count;
        return sum;
    }

    // expect 1 INSTANCE_OF
    static boolean fieldOfTwoClasses() {
        boolean isLinked = mixed instanceof LinkedList;
        mixed = nodes;
        return isLinked;
    }

    // expect 1 INSTANCE_OF
    static boolean fieldThatAHandleWrites() throws ReflectiveOperationException {
        MethodHandles.lookup().findStaticVarHandle(Shapes.class, "handled", List.class)
            .compareAndSet(handled, nodes);
        return handled instanceof LinkedList;
    }

    // expect 0 CALL_VIRTUAL
    static int localInReusedSlot(int turns) {
        for (int i = 0; i < turns; i++) plain += i;
        List<Node> list = new LinkedList<>();
        int sum = 0;
        for (int i = 0; i < turns; i++) sum += list.size();
        return sum;
    }

    interface Animal {}

    static class Bird implements Animal {}

    static final class Owl extends Bird {}

    static final class Fish implements Animal {}

    static final Animal[] AVIARY = new Animal[4];
    static Animal flier;

    // expect 0 CAST_CHECK|INSTANCE_OF|STORE_CHECK
    static Bird fieldOfRelatedClasses(int index) {
        AVIARY[index] = flier;
        flier = index > 1 ? new Bird() : new Owl();
        return flier instanceof Fish ? null : (Bird) flier;
    }

    // expect 1 CAST_CHECK
    static Bird elementOfUnrelatedClasses(int index) {
        AVIARY[0] = new Fish();
        return (Bird) AVIARY[index];
    }

    // expect 1 INSTANCE_OF
    // expect 1 LOAD.WORD v
    static int testsOfOneClassEach(Object value) {
        return value instanceof Owl ? 5 : value instanceof Fish ? 7 : value instanceof Bird ? 9 : 11;
    }

    // expect 0 STORE_CHECK
    static void storeWithinOneArray(Object[] array, int from, int to) { array[to] = array[from]; }

    // expect 0 STORE
    static Node zerosInNewObject() { return new Node(0, null); }

    // expect 2 STORE.WORD Shapes.Node.count
    static Node zeroAfterOtherValue() {
        Node node = new Node(1, null);
        node.count = 1;
        root = node;
        node.count = 0;
        return node;
    }

    // expect 4 CALL Shapes.recursion
    static int recursion(int n) { return n < 2 ? n : recursion(n - 1) + recursion(n - 2); }

    static final class Tables {
        static final int[] SQUARES = {0, 1, 4, 9};
    }

    // expect 0 INIT_CHECK|checked
    static int presetTable(int index) { return Tables.SQUARES[index & 3]; }

    // expect 1 ^LOCK
    static void adjacentLocks(Node node) {
        synchronized (node) {
            plain++;
        }
        synchronized (node) {
            plain++;
        }
    }

    // expect 2 REFERENCE.*barrier
    static void sharedSlots(Node node) { root = node.next; }

    // expect 1 STORE.REFERENCE.*barrier
    static void nullOverOldValue(Node node) { node.next = null; }

    // expect 1 STORE.REFERENCE.*barrier
    static void volatileSlot(Node node) { node.shared = node; }

    // expect 1 STORE.REFERENCE
    // expect 0 barrier
    static Node firstStore(Node next) { return new Node(1, next); }

    // expect 1 STORE.REFERENCE.*barrier
    static Node secondStore(Node next, Node other) {
        Node node = new Node(1, next);
        flag = 1;
        node.next = other;
        return node;
    }

    // expect 1 STORE.REFERENCE Shapes.Node.shared.*barrier
    static void storeAfterPublication(Node other) {
        Node node = new Node(1, null);
        root = node;
        node.shared = other;
    }

    // expect 1 STORE_ELEMENT.*checked
    static void storeAfterStoreCheck(Object[] array, int index, Object value) { array[index] = value; }

    // expect 1 STORE_ELEMENT.*barrier
    static Node[] storeInLoop(Node node, int turns) {
        Node[] nodes = new Node[4];
        for (int i = 0; i < turns; i++) nodes[0] = node;
        return nodes;
    }

    /** Each method is named in a handler, where nothing is inlined. It is linked and never run. */
    public static void main(String[] args) throws ReflectiveOperationException {
        new Thread().start();
        try {
            root = new Node(args[0].length(), null);
        } catch (RuntimeException e) {
            int[] array = new int[plain];
            Node node = root;
            plain = repeatedLoad() + loadAcrossVolatileRead() + loadAcrossLock(node)
                + repeatedVolatileRead() + finalAcrossAcquire(node) + loadAcrossAliasedStore(node, node)
                + invariantLoad(plain) + loadInAcquiringLoop() + loadThatMayThrow(node, plain)
                + divisionByConstant(plain) + remainderOfCounter(plain) + presetTable(plain)
                + quotientAndRemainder(plain, flag) + parity(plain) + objectThatStays(plain, flag)
                + iteratorThatStays(nodes) + (fieldOfTwoClasses() & fieldThatAHandleWrites() ? 1 : 0);
            plain = (int) invariantProduct(rootOfFloat(plain), flag);
            storeAfterStoreCheck(args, plain, node);
            storeWithinOneArray(args, localInReusedSlot(plain), recursion(plain));
            plain = testsOfOneClassEach(fieldOfRelatedClasses(plain)) + testsOfOneClassEach(args)
                + testsOfOneClassEach(elementOfUnrelatedClasses(plain));
            root = plain > 0 ? zerosInNewObject() : zeroAfterOtherValue();
            staticAsLoopVariable(plain);
            fieldWithAnAlias(node, node.next, plain);
            overwrittenStore();
            adjacentLocks(node);
            storeBeforeRelease();
            storeBeforeCheck(array);
            repeatedBoundsCheck(array, plain);
            sharedSlots(node);
            nullOverOldValue(node);
            volatileSlot(node);
            storeAfterPublication(secondStore(firstStore(node), storeInLoop(node, plain)[0]));
        }
    }
}
