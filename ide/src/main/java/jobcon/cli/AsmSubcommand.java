package jobcon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.OutputKind;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jobcon asm}: assembles a source into a cartridge. */
@Command(name = "asm", description = "Assemble a source into a cartridge.", sortOptions = false)
final class AsmSubcommand implements Subcommand {
    @Parameters(paramLabel = "SRC", description = "A source file, or a folder with a main.asm.")
    Path given;

    @Option(names = "-o", paramLabel = "CART", description = "The cartridge to write; by default, beside the source.")
    @Nullable
    Path output;

    @Mixin
    BuildOptionsMixin build;

    @Option(
            names = "--listing",
            paramLabel = "F",
            description = "Write each line with its address, bytes and cycles to F.")
    @Nullable
    Path listing;

    @Option(names = "--report", description = "Print how much memory the game uses, and its jobs.")
    boolean report;

    @Option(names = "--strip", description = "Leave names and source lines out of the cartridge.")
    boolean strip;

    @Override
    public ExitStatus run(Terminal terminal) throws FileException {
        Path source = GamePaths.file(given);
        if (GamePaths.isCartridge(source)) {
            throw FileException.reading(source, "it is a cartridge, not a source; jobcon run plays it");
        }
        Assembly assembly =
                new Assembler().assemble(source, Sources.disk(), build.options().withStrip(strip));
        terminal.printMessage(assembly.renderDiagnostics());
        if (assembly.cartridge().isEmpty()) {
            return ExitStatus.BAD_INPUT;
        }
        Path cartridge = output == null ? GamePaths.cartridgeFor(source) : output;
        List<Path> inputs = new ArrayList<>(assembly.files());
        // The build's paths are normalized, and removing .. after a symbolic link changes the target.
        inputs.add(source);
        OutputPathCheck outputs = new OutputPathCheck(inputs);
        outputs.check(OutputKind.CARTRIDGE, cartridge);
        outputs.check(OutputKind.LISTING, listing);
        if (listing != null) {
            OutputKind.LISTING.write(listing, assembly.listing().getBytes(UTF_8));
        }
        CartridgeFile.write(cartridge, assembly.orThrow());
        if (report) {
            terminal.out().print(assembly.report());
        }
        return ExitStatus.SUCCESS;
    }
}
