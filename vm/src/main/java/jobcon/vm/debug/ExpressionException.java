package jobcon.vm.debug;

/** An {@link Expression} cannot be read, or has no value just now. The message is for the user. */
public final class ExpressionException extends Exception {
    private static final long serialVersionUID = 1;

    private final int column;

    ExpressionException(String message, int column) {
        super(message, null, false, false);
        this.column = column;
    }

    /** Where in the text the trouble is, from 1. */
    public int column() {
        return column;
    }
}
