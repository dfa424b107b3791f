package jobcon.assembler.prove;

/** Something that an instruction does, and so every routine that can reach it. */
enum Trait {
    /** {@code yield} or {@code sleep}. */
    GIVES_WAY,
    DISPATCHES,
    /** May end or leave the turn in any way. */
    LEAVES,
    /** Has a {@code me.} or {@code spr.} operand. */
    USES_JOB,
    WRITES_SP,
    NEEDS_TURN,
    ILLEGAL_IN_TURN,
    /** Goes where the proofs cannot follow, or leaves the depth of the stack in doubt. */
    UNBOUNDED,
    RECURSES
}
