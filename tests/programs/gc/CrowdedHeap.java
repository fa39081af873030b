/** Keeps two thirds of a 1 MB heap alive, with holes too small for what it allocates next. */
public class CrowdedHeap {
    static class Link {
        Link next;
        int value;
    }

    static class Bead extends Link {
        int a, b, c, d, e, f, g, h;
    }

    static Link add(Link list, Link link, int value) {
        link.value = value;
        link.next = list;
        return link;
    }

    static int digest(Link list) {
        int hash = 0;
        for (; list != null; list = list.next) hash = hash * 31 + list.value;
        return hash;
    }

    public static void main(String[] args) {
        Link kept = null, dropped = null;
        for (int i = 0; i < 10_000; i++) {
            kept = add(kept, new Bead(), i);
            dropped = add(add(dropped, new Link(), i), new Link(), -i);
        }
        System.out.println("kept " + digest(kept) + ", dropped " + digest(dropped));
        dropped = null;
        int[][] rows = new int[600][];
        for (int i = 0; i < 3000; i++) (rows[i % rows.length] = new int[76])[75] = i;
        int sum = 0;
        for (int[] row : rows) sum += row[75];
        System.out.println("kept " + digest(kept) + ", rows " + sum);
    }
}
