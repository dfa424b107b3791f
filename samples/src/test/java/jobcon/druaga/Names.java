package jobcon.druaga;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.samples.NamedPlace;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.JobKindInfo;

/** The game, built once, and the names in its source. */
final class Names {
    static final Path FOLDER = Path.of("druaga");

    private static final Assembly ASSEMBLY = Assembler.assemble(FOLDER.resolve("main.asm"));
    static final Cartridge CARTRIDGE = ASSEMBLY.orThrow();

    private static final Map<Integer, JobKindInfo> KINDS =
            CARTRIDGE.debugInfo().kinds().stream().collect(Collectors.toMap(JobKindInfo::id, kind -> kind));
    private static final Map<String, NamedPlace> PLACES = new ConcurrentHashMap<>();
    private static final Map<String, Integer> CONSTANTS = new ConcurrentHashMap<>();

    private Names() {}

    /** The value of a constant, a label or a job's name. */
    static int constant(String name) {
        return CONSTANTS.computeIfAbsent(name, key -> (int) ASSEMBLY.symbols()
                .find(key)
                .orElseThrow(() -> new AssertionError("the game has no " + key))
                .value()
                .orElseThrow());
    }

    static JobKindInfo kind(int id) {
        return KINDS.get(id);
    }

    static NamedPlace variable(String path) {
        return PLACES.computeIfAbsent(
                path, key -> NamedPlace.find(CARTRIDGE.debugInfo().variables(), 0, key));
    }

    /** Its address counts from the start of the work area. */
    static NamedPlace field(JobKindInfo kind, String path) {
        return PLACES.computeIfAbsent(kind.name() + ":" + path, key -> NamedPlace.find(kind.fields(), 0, path));
    }
}
