package jobcon.vm.history.timeline;

/** Is told by a {@link Tracer} of every cycle, once and in order. */
interface Ledger {
    Ledger NONE = (part, slot, kind, address, start, end) -> {};

    /** Cycles of one frame. They have no address if they are not an instruction's. */
    void spent(Part part, int slot, int kind, int address, int start, int end);

    /** A turn or an interrupt begins with the next cycles. */
    default void opened(Part part, int kind) {}

    default void ran(int address) {}

    default void called(int address) {}

    /** @param openHandlers as the frame began */
    default void frameEnded(int openHandlers) {}
}
