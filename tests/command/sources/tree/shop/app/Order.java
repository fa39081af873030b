package shop.app;

import shop.units.Length;

public class Order {
    public static void main(String[] args) {
        System.out.println(Length.describe(3));
    }
}
