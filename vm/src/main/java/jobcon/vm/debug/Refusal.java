package jobcon.vm.debug;

/** A command makes no sense just now. The message is a sentence for the user. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
        super(reason, null, false, false);
    }
}
