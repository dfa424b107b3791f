package jobcon.assembler;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.asset.graphics.GraphicsImports;
import jobcon.assembler.asset.map.ImportedArt;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.source.Diagnostic;
import jobcon.assembler.source.SourceFile;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;

/** The outcome of one build. The listing, report and index are made when asked for. */
public interface Assembly {
    /** The cartridge, unless there was an error. */
    Optional<Cartridge> cartridge();

    /** Errors, warnings and {@code .print} output, in source order. */
    List<Diagnostic> diagnostics();

    /** Every file that was read or looked for, as absolute paths: a change to any of them calls for a new build. */
    Set<Path> files();

    /** Each source line beside its address and bytes. Empty after any error other than a failed proof. */
    String listing();

    /** Memory use, and a table of jobs and procs. Empty after any error other than a failed proof. */
    String report();

    SymbolIndex symbols();

    /** Whether the game's own files have a {@code .test}, which this build skipped. */
    boolean declaresTests();

    /** The tunes and sound effects, in source order. A score with an error has no notes. */
    List<CompiledSound> scores();

    /** The files that {@code .music} read, in source order. */
    List<SourceFile> mmlFiles();

    ImportedArt art();

    /** The steps that imported the tiles and palettes. Available after an error too. */
    GraphicsImports graphicsImports();

    /** A new compiler that knows the waves and envelopes which the program defines before an MML file. */
    MmlCompiler compilerBefore(Path mml);

    /** Where the data blocks, art and music are; none after an error. */
    AssetLayout assetLayout();

    /** Builds again from the bytes that this build read, with some files replaced. The disk is not touched. */
    Assembly with(Map<Path, byte[]> replaced);

    /** All the diagnostics as text for a terminal. */
    default String renderDiagnostics() {
        return diagnostics().stream().map(Diagnostic::render).collect(Collectors.joining());
    }

    /** The cartridge of a source that is known to be good; otherwise throws, with the diagnostics as the message. */
    default Cartridge orThrow() {
        return cartridge().orElseThrow(() -> new IllegalStateException("\n" + renderDiagnostics()));
    }
}
