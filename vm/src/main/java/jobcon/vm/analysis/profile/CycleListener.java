package jobcon.vm.analysis.profile;

/** Receives every cycle from a {@link CycleTracer}, once and in order. */
interface CycleListener {
    CycleListener NONE = (part, slot, kind, address, start, end) -> {};

    /** Reports a span of cycles within one frame. Only an instruction's cycles have an address. */
    void spent(CycleCategory part, int slot, int kind, int address, int start, int end);

    /** A turn or an interrupt begins with the next cycles. */
    default void opened(CycleCategory part, int kind) {}

    default void ran(int address) {}

    default void called(int address) {}

    /** @param openHandlers the number of active interrupt handlers at the start of the frame */
    default void frameEnded(int openHandlers) {}
}
