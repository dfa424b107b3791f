package jobcon.assembler.prove.cfg;

/** A property of an instruction, which propagates to every routine that can reach the instruction. */
public enum InstructionTrait {
    /** {@code yield} or {@code sleep}. */
    YIELDS,
    DISPATCHES,
    /** Ends or leaves the turn in any way. */
    LEAVES_TURN,
    /** Kills or restarts a job, which may be the running one. */
    KILLS,
    SPAWNS,
    /** {@code become kind, slot}. */
    CHANGES_KINDS,
    /** Depends on the running job's kind. */
    NEEDS_KIND,
    /** Takes a kind, a group or a slot from a register. */
    NAMES_JOBS,
    /** May change pushed values: it writes {@code sp}, makes a pointer to the stack, or writes a caller's pushes. */
    CLOBBERS_STACK,
    /** Has a {@code me.} or {@code spr.} operand. */
    USES_JOB,
    WRITES_SP,
    /** Gives {@code sp} a value that does not follow from its old one. */
    LOADS_SP,
    /** {@code reti}. */
    ENDS_INTERRUPT,
    NEEDS_TURN,
    ILLEGAL_IN_TURN,
    /** Jumps where the proofs cannot follow, or makes the stack depth unknown. */
    UNBOUNDED,
    RECURSES;

    /** The trait's bit in a mask of traits. */
    public final int bit = 1 << ordinal();
}
