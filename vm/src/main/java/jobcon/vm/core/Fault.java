package jobcon.vm.core;

/** Thrown to abandon an instruction, and then kept as the reason why the CPU stands still. */
final class Fault extends RuntimeException {
    /** In a message, stands for the name of {@link #kind}: names are no part of the machine's state. */
    static final String KIND = "<kind>";

    final FaultCause reason;
    final String detail;
    final int kind;

    Fault(FaultCause reason, String detail) {
        this(reason, detail, 0);
    }

    Fault(FaultCause reason, String detail, int kind) {
        super(detail);
        this.reason = reason;
        this.detail = detail;
        this.kind = kind;
    }
}
