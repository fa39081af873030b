import java.util.ArrayList;
import java.util.List;

/** wait and notify with many monitors, deep nesting, timeouts, interrupts and a moving heap. */
public class WaitingRooms {
    static final int ROOMS = 24;

    static final class Room {
        int waiting, tickets, wakings, served;

        synchronized void visit() throws InterruptedException {
            waiting++;
            for (; tickets == 0; wakings++) wait();
            tickets--;
            served++;
        }

        synchronized int waiting() { return waiting; }

        synchronized int wakings() { return wakings; }

        /** Wakes the visitor for nothing. A notification that is lost hangs the program. */
        void disturb() {
            int before = wakings();
            synchronized (this) { notify(); }
            while (wakings() == before) Thread.yield();
        }
    }

    interface Task {
        void run() throws InterruptedException;
    }

    static Thread start(Task task) {
        Thread thread = new Thread(() -> {
            try {
                task.run();
            } catch (InterruptedException e) {
                System.out.println("interrupted, flag " + Thread.interrupted());
            }
        });
        thread.start();
        return thread;
    }

    /** Hashes are drawn in between, so that a table of waiters has rooms that collide. */
    static Room[] makeRooms() {
        Room[] rooms = new Room[ROOMS];
        for (int i = 0; i < ROOMS; i++) {
            (rooms[i] = new Room()).hashCode();
            for (int skipped = 1; skipped < 64; skipped++) new Object().hashCode();
        }
        return rooms;
    }

    static void eachNotifyFindsItsOwnWaiter() throws InterruptedException {
        Room[] rooms = makeRooms();
        List<Thread> visitors = new ArrayList<>();
        for (Room room : rooms) {
            visitors.add(start(room::visit));
            while (room.waiting() == 0) Thread.yield();
        }
        Thread collector = start(() -> {
            for (int i = 0; i < 3; i++) System.gc();
        });
        for (int i = 0; collector.isAlive(); i++) rooms[i % ROOMS].disturb();
        int served = 0, wakings = 0;
        for (int i = ROOMS - 1; i >= 0; i--) {
            synchronized (rooms[i]) {
                rooms[i].wakings = 0;
                rooms[i].tickets++;
                rooms[i].notify();
            }
            visitors.get(i).join();
            served += rooms[i].served;
            wakings += rooms[i].wakings;
        }
        System.out.println("served " + served + " with " + wakings + " wakings");
    }

    static void statesAroundNotify() throws InterruptedException {
        Room room = new Room();
        Thread[] visitors = {start(room::visit), start(room::visit), start(room::visit)};
        while (room.waiting() < visitors.length) Thread.yield();
        synchronized (room) {
            for (Thread visitor : visitors) System.out.print(visitor.getState() + " ");
            room.tickets = visitors.length;
            room.notifyAll();
            for (Thread visitor : visitors) System.out.print(visitor.getState() + " ");
        }
        for (Thread visitor : visitors) visitor.join();
        System.out.println("served " + room.served);
    }

    static void visitNested(Room room, int depth) throws InterruptedException {
        synchronized (room) {
            if (depth > 1) visitNested(room, depth - 1);
            else room.visit();
            if (!Thread.holdsLock(room)) System.out.println("lost at depth " + depth);
        }
    }

    static void nestingSurvivesWait() throws InterruptedException {
        for (int depth : new int[] {1, 6, 7, 20}) {
            Room room = new Room();
            Thread visitor = start(() -> {
                visitNested(room, depth);
                System.out.println("depth " + depth + ", still held " + Thread.holdsLock(room));
            });
            while (room.waiting() == 0) Thread.yield();
            synchronized (room) {
                room.tickets++;
                room.notify();
            }
            visitor.join();
        }
    }

    static void leaversDoNotTakeNotifications() throws InterruptedException {
        Room room = new Room();
        Thread impatient = start(room::visit);
        while (room.waiting() < 1) Thread.yield();
        Thread patient = start(room::visit);
        while (room.waiting() < 2) Thread.yield();
        impatient.interrupt();
        impatient.join();
        synchronized (room) {
            room.wait(1);
            room.tickets++;
            room.notify();
        }
        patient.join();
        System.out.println("served " + room.served);
    }

    public static void main(String[] args) throws InterruptedException {
        eachNotifyFindsItsOwnWaiter();
        statesAroundNotify();
        nestingSurvivesWait();
        leaversDoNotTakeNotifications();
    }
}
