package jobcon.vm.history.timeline;

/** Receives every cycle from a {@link Tracer}, once and in order. */
interface Ledger {
    Ledger NONE = (part, slot, kind, address, start, end) -> {};

    /** Reports a span of cycles within one frame. Only an instruction's cycles have an address. */
    void spent(Part part, int slot, int kind, int address, int start, int end);

    /** A turn or an interrupt begins with the next cycles. */
    default void opened(Part part, int kind) {}

    default void ran(int address) {}

    default void called(int address) {}

    /** @param openHandlers the number of active interrupt handlers at the start of the frame */
    default void frameEnded(int openHandlers) {}
}
