package jobcon.fuzz;

import java.util.Arrays;
import java.util.List;

/** A CSV map, in a build and in the map editor. */
public final class CsvTarget {
    private static final int SEED_BYTES = 400;

    private CsvTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Maps.check("level.csv", input, name -> new byte[0]);
    }

    static List<byte[]> seeds() {
        return Seeds.files("samples", ".csv").stream()
                .map(map -> Arrays.copyOf(map, Math.min(map.length, SEED_BYTES)))
                .toList();
    }
}
