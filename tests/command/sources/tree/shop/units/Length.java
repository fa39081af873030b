package shop.units;

public class Length {
    public static String describe(int metres) {
        return metres + " m";
    }
}
