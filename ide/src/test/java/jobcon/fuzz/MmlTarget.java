package jobcon.fuzz;

import java.util.List;
import java.util.Map;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.ide.service.language.highlight.MmlHighlighter;
import jobcon.spec.file.TextFile;

/** A file of MML: built, played out as the piano roll does, and coloured. */
public final class MmlTarget {
    private static final String PROGRAM = ".music \"sounds.mml\"\n.main\n@idle: jmp @idle\n.end\n";

    private MmlTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Builds.checked(PROGRAM, Map.of("sounds.mml", input)).scores().forEach(CompiledSound::tracks);
        TextFile.decode(input).lines().forEach(MmlHighlighter::tokens);
    }

    static List<byte[]> seeds() {
        return Seeds.files("samples", ".mml");
    }
}
