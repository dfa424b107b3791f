package jobcon.fuzz;

import java.util.List;
import java.util.Map;

/** A build that reads one such file. */
public final class TiledTarget {
    private TiledTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Builds.checked(".tiles ground\n.repeat 8\n.pixels \"1111111122222222\"\n.end\n.end\n.map level, \"in.tmx\", ground", Map.of("in.tmx", input));
    }

    static List<byte[]> seeds() {
        return Seeds.files("assembler/src/test/resources", ".tmx");
    }
}
