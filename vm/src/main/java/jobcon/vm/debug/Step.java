package jobcon.vm.debug;

/** How far to run. The manual's page on the debugger says what each one does. */
public enum Step {
    INTO,
    OVER,
    OUT,
    /** {@link #INTO} by one instruction, even where there is source. */
    INTO_INSTRUCTION,
    /** {@link #OVER} by one instruction, even where there is source. */
    OVER_INSTRUCTION,
    NEXT_FRAME
}
