package cortado;

/**
 * The program has reached a part of Java that Cortado lacks. This is an Error, so that a library
 * which catches Exception does not take it for an answer and go on to a different result.
 */
public final class UnsupportedError extends LinkageError {
    private static final long serialVersionUID = 1;

    public UnsupportedError(String message) {
        super(message);
    }
}
