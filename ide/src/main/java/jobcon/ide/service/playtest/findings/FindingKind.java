package jobcon.ide.service.playtest.findings;

/** The kinds of bug that a playtest finds. */
public enum FindingKind {
    FAULT,
    WATCHDOG,
    CHECK,
    BOUNDS,
    RACE,
    OVERRUN;

    /** Whether this is an error, rather than a warning. */
    public boolean isError() {
        return this != RACE && this != OVERRUN;
    }
}
