package jobcon.bench;

import static jobcon.bench.Comparison.asLong;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;

/** The table of builds. Each release builds its own Nightspire. */
final class AssemblerTable {
    private static final String NIGHTSPIRE = "druaga/main.asm";
    private static final String EDITED = "druaga/body.asm";
    private static final int WARM_UP_BUILDS = 9;
    private static final int REBUILDS = 21;
    private static final int KEYSTROKES = 11;

    private final Comparison releases;
    private final Release current;

    AssemblerTable(Comparison releases) {
        this.releases = releases;
        current = releases.current();
    }

    void print() throws IOException {
        Comparison.startTable("The assembler");
        printRebuild();

        asLong("last keystroke to diagnostics", typing("diagnose"), "0.1", "0.33");
        asLong("last keystroke to the whole build", typing("build"), "0.1", "none");

        Tool asm = current.jobcon(
                "asm", current.sample(NIGHTSPIRE), "-o", current.scratch().resolve("game.cart"));
        double[] cold = Measure.afterWarmUp(1, 7, asm::micros, Tool.ofJdk("java", "-version")::micros);
        asLong("cold `jobcon asm`", cold, "`java -version`", "12");
    }

    private double[] typing(String work) {
        return releases.warm(
                WARM_UP_BUILDS,
                KEYSTROKES,
                release -> release.driver(
                        work,
                        release.sample(NIGHTSPIRE),
                        release.sample(EDITED),
                        release.scratch().resolve(work)));
    }

    private void printRebuild() throws IOException {
        int lines = linesOfCode(Assembler.assemble(current.sample(NIGHTSPIRE)));
        Path folder = Files.createDirectories(current.scratch().resolve("cl65"));
        for (Map.Entry<String, String> file : Creatures.project(
                        "creature-6502.inc", Creatures.read("creatures-6502.s"), lines)
                .entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        Tool cl65 = Tool.of("cl65", "-t", "none", "-o", folder.resolve("game"), folder.resolve("main.asm"));
        // The driver has built once by the time that it is ready.
        try (WarmDriver ours =
                new WarmDriver(current.driver("rebuild", current.sample(NIGHTSPIRE), current.sample(EDITED)))) {
            double[] times = Measure.afterWarmUp(WARM_UP_BUILDS - 1, REBUILDS, ours, cl65::micros);
            asLong("a one-line edit", times, String.format(Locale.ROOT, "`cl65` on %,d lines", lines), "0.5");
        }
    }

    /** In the game's assembly and music, and in the library files that it includes. */
    private static int linesOfCode(Assembly assembly) throws IOException {
        List<String> lines = new ArrayList<>();
        assembly.symbols().files().stream()
                .filter(file -> file.path().toString().endsWith(".asm"))
                .forEach(file -> lines.addAll(file.lines()));
        for (Path file : assembly.files()) {
            if (file.toString().endsWith(".mml")) {
                lines.addAll(Files.readAllLines(file));
            }
        }
        return Creatures.linesOfCode(lines.stream());
    }
}
