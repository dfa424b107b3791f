package jobcon.fuzz;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;

/** A whole build with its proofs, listing, report and index. */
public final class SourceTarget {
    private static final int LARGEST_SEED = 3_000;

    private SourceTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Assembly assembly = Builds.checked(input, Map.of());
        assembly.listing();
        assembly.report();
        assembly.symbols();
        assembly.assetLayout();
    }

    static List<byte[]> seeds() {
        return Stream.of("assembler/src/test/resources", "samples")
                .flatMap(folder -> Seeds.files(folder, ".asm").stream())
                .filter(seed -> seed.length <= LARGEST_SEED)
                .toList();
    }
}
