package jobcon.assembler.prove;

/** A flaw put into a proof on purpose, so that a test can show that it would notice one. */
public enum Weakening {
    FORGET_YIELD_BYTES,
    IGNORE_YIELD_IN_CALLEE,
    SKIP_LAST_TABLE_ENTRY,
    ACCEPT_LOOP_WITHOUT_SWITCH,
    SKIP_WORK_AREA_BOUND
}
