package jobcon.vm.debug;

/** The kinds of reverse step. The manual's history page defines each one. */
public enum Back {
    INSTRUCTION,
    LINE,
    TURN,
    FRAME
}
