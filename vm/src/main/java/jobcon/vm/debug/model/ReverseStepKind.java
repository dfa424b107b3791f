package jobcon.vm.debug.model;

/** The kinds of reverse step. The manual's history page defines each one. */
public enum ReverseStepKind {
    INSTRUCTION,
    LINE,
    TURN,
    FRAME
}
