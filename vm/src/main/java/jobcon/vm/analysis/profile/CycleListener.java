package jobcon.vm.analysis.profile;

/** Receives every cycle from a {@link CycleTracer}, once and in order. */
interface CycleListener {
    CycleListener NONE = (part, slot, kind, address, start, end) -> {};

    /** Reports a span of cycles within one frame. The address is that of its first instruction, if it starts with one. */
    void spent(CycleCategory part, int slot, int kind, int address, int start, int end);

    /** A turn or an interrupt begins with the next cycles. */
    default void opened(CycleCategory part, int kind) {}

    /** Executions of an instruction, or the cycles of work that it did within one frame, or both. */
    default void ran(int address, int times, int cycles) {}

    default void called(int address) {}

    /** @param openHandlers the number of active interrupt handlers at the start of the frame */
    default void frameEnded(int openHandlers) {}
}
