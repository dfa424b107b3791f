package jobcon.vm.core;

/** A CPU fault. It is thrown to abort an instruction, and then kept as the reason that the CPU is halted. */
final class CpuFault extends RuntimeException {
    /** A placeholder in a message for the name of {@link #kind}, because names are not part of the machine's state. */
    static final String KIND = "<kind>";

    final FaultCause reason;
    final String detail;
    final int kind;

    CpuFault(FaultCause reason, String detail) {
        this(reason, detail, 0);
    }

    CpuFault(FaultCause reason, String detail, int kind) {
        super(detail);
        this.reason = reason;
        this.detail = detail;
        this.kind = kind;
    }
}
