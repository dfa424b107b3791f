package jobcon.assembler.expand;

/** Abandons an incremental build, whose result might differ from that of a build from nothing. */
public final class FullBuildNeeded extends RuntimeException {
    public FullBuildNeeded(String reason) {
        super(reason, null, false, false);
    }

    public static void unless(boolean condition, String reason) {
        if (!condition) {
            throw new FullBuildNeeded(reason);
        }
    }
}
