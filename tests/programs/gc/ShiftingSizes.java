/** Keeps filling 69% of a 1 MB heap with arrays of changing sizes, and then asks for most of the rest in one piece. */
public class ShiftingSizes {
    static final int MOST_LIVE = 720_000, WITH_LARGE = 800_000;

    static class Link {
        Link next;
        byte[] bytes;

        int size() { return 16 + (16 + bytes.length + 15) / 16 * 16; }
    }

    static final Link head = new Link();
    static int random = 7, live;

    static int next(int bound) {
        random = random * 1103515245 + 12345;
        return (random >>> 8) % bound;
    }

    static void fill(int least, int most) {
        while (live < MOST_LIVE - most) {
            Link link = new Link();
            link.bytes = new byte[least + next(most - least)];
            link.bytes[least - 1] = (byte) link.bytes.length;
            link.next = head.next;
            head.next = link;
            live += link.size();
        }
    }

    static void dropPercent(int percent) {
        for (Link link = head; link.next != null; ) {
            if (next(100) >= percent) {
                link = link.next;
                continue;
            }
            live -= link.next.size();
            link.next = link.next.next;
        }
    }

    static int digest() {
        int hash = 0;
        for (Link link = head.next; link != null; link = link.next) hash = hash * 31 + link.bytes.length + link.bytes[0];
        return hash;
    }

    public static void main(String[] args) {
        for (int most : new int[] {100, 400, 3000, 150}) {
            fill(most == 100 ? 1 : most / 2, most);
            dropPercent(40);
            System.out.println("live " + live + ", digest " + digest());
        }
        dropPercent(60);
        System.out.println("large " + new byte[WITH_LARGE - live].length + ", digest " + digest());
    }
}
