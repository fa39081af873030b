package library;

/** A later version, which older implementations do not fit. */
public interface Shape {
    String describe();
}
