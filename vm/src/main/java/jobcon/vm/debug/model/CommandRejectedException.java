package jobcon.vm.debug.model;

/** A debugger command is not valid in the current state. The message is a sentence for the user. */
public final class CommandRejectedException extends Exception {
    private static final long serialVersionUID = 1;

    public CommandRejectedException(String reason) {
        super(reason, null, false, false);
    }
}
