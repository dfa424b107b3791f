package jobcon.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.Sources;

/** Builds from memory, so that no input can name a real file. */
final class Builds {
    private static final Assembler ASSEMBLER = new Assembler();

    private Builds() {}

    static Assembly checked(String main, Map<String, byte[]> others) {
        return checked(main.getBytes(UTF_8), others);
    }

    /** Throws unless there is either a cartridge or an error, and every message has a place that exists. */
    static Assembly checked(byte[] main, Map<String, byte[]> others) {
        Map<Path, byte[]> files = new HashMap<>(Map.of(Path.of("main.asm"), main));
        others.forEach((name, bytes) -> files.put(Path.of(name), bytes));
        Assembly assembly =
                ASSEMBLER.assemble(Path.of("main.asm"), Sources.none().with(files), Options.DEFAULT);
        String messages = assembly.renderDiagnostics();
        if (assembly.cartridge().isPresent() == assembly.diagnostics().stream().anyMatch(Diagnostic::isError)) {
            throw new AssertionError("a build gives a cartridge or an error\n" + messages);
        }
        for (Diagnostic diagnostic : assembly.diagnostics()) {
            if (!exists(diagnostic.location())) {
                throw new AssertionError("a message has no place\n" + diagnostic.render());
            }
        }
        return assembly;
    }

    private static boolean exists(Location at) {
        return at.line() == 0
                || (at.line() > 0
                        && at.line() <= at.file().lines().size()
                        && at.column() > 0
                        && at.column() <= at.file().line(at.line()).length() + 1);
    }
}
