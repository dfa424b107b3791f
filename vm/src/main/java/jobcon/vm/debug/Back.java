package jobcon.vm.debug;

/** How far to step back. The manual's page on history says what each one does. */
public enum Back {
    INSTRUCTION,
    LINE,
    TURN,
    FRAME
}
