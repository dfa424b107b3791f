package jobcon.vm.debug.model;

/** The kinds of forward step. The manual's debugger page defines each one. */
public enum StepKind {
    INTO,
    OVER,
    OUT,
    /** {@link #INTO} by one instruction, even where there is source. */
    INTO_INSTRUCTION,
    /** {@link #OVER} by one instruction, even where there is source. */
    OVER_INSTRUCTION,
    NEXT_FRAME
}
