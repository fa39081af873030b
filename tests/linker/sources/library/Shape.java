package library;

public interface Shape {
    default String describe() {
        return "shape";
    }
}
