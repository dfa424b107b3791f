package jobcon.spec.debuginfo;

/** A block of code, from {@code start} up to but not including {@code end}. */
public record CodeBlockInfo(String name, Kind kind, int start, int end) {
    /** The directive that opened the block. */
    public enum Kind {
        MAIN,
        INTERRUPT,
        JOB,
        PROC
    }
}
