public class Spin {
    public static void main(String[] args) {
        System.out.println("spinning");
        while (true) Thread.onSpinWait();
    }
}
