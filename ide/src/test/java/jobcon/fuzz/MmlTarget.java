package jobcon.fuzz;

import java.util.List;
import java.util.Map;

/** A build that reads one such file. */
public final class MmlTarget {
    private MmlTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Builds.checked(".music \"in.mml\"", Map.of("in.mml", input));
    }

    static List<byte[]> seeds() {
        return Seeds.files("samples", ".mml");
    }
}
