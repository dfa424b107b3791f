package jobcon.vm.debug;

/** A debugger command is not valid in the current state. The message is a sentence for the user. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason, null, false, false);
    }
}
