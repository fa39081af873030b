package library;

public class Absent {
    public static String label() {
        return "fancy";
    }
}
