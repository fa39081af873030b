public class Words {
    static String world() {
        return "wörld";
    }

    public static void main(String[] args) {
        System.out.println("words");
    }
}
