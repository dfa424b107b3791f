package jobcon.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.source.Sources;
import jobcon.ide.service.files.FileStamps;
import jobcon.ide.service.files.GamePaths;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.vm.core.SourcePaths;
import org.jspecify.annotations.Nullable;

/** Loads a game from a cartridge, a source or a folder. */
final class GameLoader {
    /**
     * The result of one attempt to load a game.
     *
     * @param messages the errors and warnings, ready to show
     * @param inputs every file that was read or looked for
     * @param paths the paths of the game's files in reports
     */
    record LoadResult(
            Path path,
            Optional<Cartridge> cartridge,
            Optional<AssetLayout> assets,
            Supplier<Set<Integer>> libraryVariables,
            String messages,
            FileStamps inputs,
            SourcePaths paths) {}

    /** Made for the first source, since a cartridge needs none. */
    private @Nullable Assembler assembler;

    private final Options options;

    GameLoader(Options options) {
        this.options = options;
    }

    LoadResult load(Path path) {
        Path file = GamePaths.file(path);
        FileStamps inputs = new FileStamps();
        inputs.add(file);
        if (GamePaths.isCartridge(file)) {
            SourcePaths paths = ReportPaths.ofCartridge(file);
            try {
                return new LoadResult(
                        path, Optional.of(CartridgeFile.read(file)), Optional.empty(), Set::of, "", inputs, paths);
            } catch (FileException problem) {
                String message = Objects.toString(problem.getMessage());
                return new LoadResult(path, Optional.empty(), Optional.empty(), Set::of, message, inputs, paths);
            }
        }
        List<Path> read = new ArrayList<>();
        FileStamps folders = new FileStamps();
        Sources stamped = new Sources() {
            @Override
            public byte[] read(Path wanted, int limit) throws IOException {
                inputs.add(wanted);
                read.add(wanted);
                return Sources.disk().read(wanted, limit);
            }

            @Override
            public Set<String> namesIn(Path folder) {
                folders.add(folder);
                return Sources.disk().namesIn(folder);
            }
        };
        assembler = assembler == null ? new Assembler() : assembler;
        Assembly assembly = assembler.assemble(file, stamped, options);
        if (assembly.diagnostics().stream()
                .anyMatch(found -> found.isError() && found.code().equals("file"))) {
            // A missing file may appear in any letter case, so watch its folder.
            inputs.stamps().putAll(folders.stamps());
        }
        return new LoadResult(
                path,
                assembly.cartridge(),
                Optional.of(assembly.assetLayout()),
                () -> assembly.symbols().libraryVariables(),
                assembly.renderDiagnostics(),
                inputs,
                ReportPaths.ofBuild(file, read));
    }
}
