package jobcon.spec.cart;

/** Thrown when stored bytes are malformed. The message gives the cause, worded to follow the file's name. */
public final class FormatException extends Exception {
    public FormatException(String cause) {
        super(cause);
    }
}
