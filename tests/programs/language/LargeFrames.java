/** Methods with more locals, arguments or dimensions than most. */
public class LargeFrames {
    /** The variables that are used all lie above slot 255. */
    synchronized String manyLocals(int depth) {
        long a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18,
                a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34,
                a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, a47, a48, a49, a50,
                a51, a52, a53, a54, a55, a56, a57, a58, a59, a60, a61, a62, a63, a64, a65, a66,
                a67, a68, a69, a70, a71, a72, a73, a74, a75, a76, a77, a78, a79, a80, a81, a82,
                a83, a84, a85, a86, a87, a88, a89, a90, a91, a92, a93, a94, a95, a96, a97, a98,
                a99, a100, a101, a102, a103, a104, a105, a106, a107, a108, a109, a110, a111, a112,
                a113, a114, a115, a116, a117, a118, a119, a120, a121, a122, a123, a124, a125, a126,
                a127, a128, a129;
        a0 = 1;
        a78 = 2;
        a79 = 3;
        a129 = 4;
        StringBuilder text = new StringBuilder();
        double half = 0.5;
        float third = 1f / 3;
        for (int i = 0; i < 3000; i += 1000) {
            int[] garbage = new int[i];
            try {
                a129 += 100 / i + garbage.length;
            } catch (ArithmeticException e) {
                text.append(depth > 0 ? manyLocals(depth - 1) : "caught ");
            }
            System.gc();
        }
        return text.toString() + a0 + a78 + a79 + a129 + half + third + Thread.holdsLock(this) + " ";
    }

    static long manyArguments(long p0, long p1, long p2, long p3, long p4, long p5, long p6,
            long p7, long p8, long p9, long p10, long p11, long p12, long p13, long p14, long p15,
            long p16, long p17, long p18, long p19, long p20, long p21, long p22, long p23,
            long p24, long p25, long p26, long p27, long p28, long p29, long p30, long p31,
            long p32, long p33, long p34, long p35, long p36, long p37, long p38, long p39,
            long p40, long p41, long p42, long p43, long p44, long p45, long p46, long p47,
            long p48, long p49, long p50, long p51, long p52, long p53, long p54, long p55,
            long p56, long p57, long p58, long p59, long p60, long p61, long p62, long p63,
            long p64, long p65, long p66, long p67, long p68, long p69, long p70, long p71,
            long p72, long p73, long p74, long p75, long p76, long p77, long p78, long p79,
            long p80, long p81, long p82, long p83, long p84, long p85, long p86, long p87,
            long p88, long p89) {
        long first = p0;
        Long last = p89++;
        return first * 1000 + last + p89 + p80;
    }

    static void attempt(int rows, int columns, int layers) {
        try {
            System.out.println(java.util.Arrays.deepToString(new char[rows][columns][layers][]));
        } catch (NegativeArraySizeException e) {
            System.out.println("negative " + e.getMessage());
        }
    }

    public static void main(String[] arguments) {
        System.out.println(new LargeFrames().manyLocals(2));
        System.out.println(manyArguments(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38,
                39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59,
                60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80,
                81, 82, 83, 84, 85, 86, 87, 88, 89, 90));
        attempt(2, 1, 2);
        attempt(2, 0, 5);
        attempt(0, 3, -4);
        attempt(1, -2, -4);
        attempt(-1, -2, 4);
        System.out.println((new byte[1][1][1][1][1][1][2][3])[0][0].getClass().getName());
    }
}
