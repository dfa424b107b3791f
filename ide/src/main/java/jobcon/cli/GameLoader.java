package jobcon.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.ide.workspace.FileStamps;
import jobcon.ide.workspace.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;

/** Gets a game from a cartridge, a source or a folder. */
final class GameLoader {
    /**
     * One attempt.
     *
     * @param messages its errors and warnings, ready to show
     * @param inputs every file that was read or looked for
     */
    record Loaded(
            Path path,
            Optional<Cartridge> cartridge,
            Optional<AssetLayout> assets,
            String messages,
            FileStamps inputs) {}

    private final Assembler assembler = new Assembler();
    private final Options options;

    GameLoader(Options options) {
        this.options = options;
    }

    Loaded load(Path path) {
        Path file = GamePaths.file(path);
        FileStamps inputs = new FileStamps();
        inputs.add(file);
        if (GamePaths.isCartridge(file)) {
            try {
                return new Loaded(path, Optional.of(CartridgeFile.read(file)), Optional.empty(), "", inputs);
            } catch (FileException problem) {
                return new Loaded(
                        path, Optional.empty(), Optional.empty(), Objects.toString(problem.getMessage()), inputs);
            }
        }
        Sources stamped = (wanted, limit) -> {
            inputs.add(wanted);
            return Sources.disk().read(wanted, limit);
        };
        Assembly assembly = assembler.assemble(file, stamped, options);
        return new Loaded(
                path, assembly.cartridge(), Optional.of(assembly.assetLayout()), assembly.renderDiagnostics(), inputs);
    }
}
