package jobcon.spec.cart;

/** Stored bytes are not what they should be. The message gives the cause, to follow the file's name. */
public final class FormatException extends Exception {
    public FormatException(String cause) {
        super(cause);
    }
}
