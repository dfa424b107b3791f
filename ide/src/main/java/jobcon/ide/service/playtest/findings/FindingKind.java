package jobcon.ide.service.playtest.findings;

import java.util.Locale;

/** The kinds of bug that a playtest finds. */
public enum FindingKind {
    FAULT(true, ""),
    WATCHDOG(true, ""),
    CHECK(true, ""),
    BOUNDS(true, "--bounds"),
    RACE(false, "--races"),
    OVERRUN(false, "--stats");

    private final boolean error;
    private final String runOption;

    FindingKind(boolean error, String runOption) {
        this.error = error;
        this.runOption = runOption;
    }

    /** False for a warning. */
    public boolean isError() {
        return error;
    }

    /** The option that makes {@code jobcon run} show this kind; empty if it needs none. */
    public String runOption() {
        return runOption;
    }

    /** The kind's name in reports and files. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
