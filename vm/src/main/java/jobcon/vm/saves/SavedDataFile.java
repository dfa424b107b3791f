package jobcon.vm.saves;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFile;
import jobcon.spec.file.UserFolders;

/**
 * The location of a game's saved-data file, with older locations to migrate from.
 *
 * @param origin identifies where the game is run from; empty if irrelevant
 * @param predecessors read-only fallbacks for when this file does not exist, best first
 */
public record SavedDataFile(Path path, String origin, List<Predecessor> predecessors) {
    private static final String EXTENSION = ".sav";

    /** A file that the game had under another key. */
    public sealed interface Predecessor {
        Optional<SavedData> read() throws FileException;
    }

    /** Other games may share the old key, so this file is used only if it was written from the same location. */
    private record SamePlace(Path path, String origin) implements Predecessor {
        @Override
        public Optional<SavedData> read() {
            try {
                return readIfPresent(path).filter(data -> data.origins().contains(origin));
            } catch (FileException perhapsAnothers) {
                return Optional.empty();
            }
        }
    }

    /** Release 0.1 identified a game with no id by its ROM's hash. */
    private record SameRom(Path folder, Cartridge build) implements Predecessor {
        @Override
        public Optional<SavedData> read() throws FileException {
            SavedDataLayout layout = SavedDataLayout.of(build);
            return readIfPresent(folder.resolve(romName(build) + EXTENSION))
                    .map(data -> data.with(layout, data.memoryFor(layout)).withOrigin(romName(build)));
        }
    }

    /** The cartridge beside a source may have been built by release 0.1, and so gives the old ROM's hash. */
    private record BuiltBeside(Path folder, Path cartridge, String title) implements Predecessor {
        @Override
        public Optional<SavedData> read() {
            try {
                if (!Files.isRegularFile(cartridge)) {
                    return Optional.empty();
                }
                Cartridge build = CartridgeFile.read(cartridge);
                return build.title().equals(title) ? new SameRom(folder, build).read() : Optional.empty();
            } catch (FileException unusable) {
                return Optional.empty();
            }
        }
    }

    public SavedDataFile {
        predecessors = List.copyOf(predecessors);
    }

    /** A file that the user has named. */
    public SavedDataFile(Path path) {
        this(path, "", List.of());
    }

    /** A game's file among the user's saves. {@code place} is the file that the game is run from. */
    public static SavedDataFile of(Cartridge cartridge, Path place, UserFolders folders) {
        Path folder = folders.data().resolve("saves");
        GameKey key = GameKey.of(cartridge, place);
        Path path = folder.resolve(key.fileName() + EXTENSION);
        if (key.kind() != GameKey.Kind.ID && hasOwnRomFile(cartridge, path)) {
            return new SavedDataFile(folder.resolve(romName(cartridge) + EXTENSION));
        }
        String origin = GameKey.ofPlace(place).fileName();
        List<Predecessor> predecessors = new ArrayList<>();
        if (key.kind() == GameKey.Kind.ID && !cartridge.title().isEmpty()) {
            String titled = new GameKey(GameKey.Kind.TITLE, cartridge.title()).fileName();
            predecessors.add(new SamePlace(folder.resolve(titled + EXTENSION), origin));
        }
        predecessors.add(new SamePlace(folder.resolve(origin + EXTENSION), origin));
        predecessors.add(new SameRom(folder, cartridge));
        predecessors.add(new BuiltBeside(folder, GameKey.cartridgeBeside(place), cartridge.title()));
        return new SavedDataFile(path, key.kind() == GameKey.Kind.ID ? "" : origin, predecessors);
    }

    /** The base name of a game's files in release 0.1. */
    public static String nameOf(Cartridge cartridge) {
        return cartridge.saveId().isEmpty()
                ? romName(cartridge)
                : new GameKey(GameKey.Kind.ID, cartridge.saveId()).fileName();
    }

    /** The base name in release 0.1 for a game with no id. */
    public static String romName(Cartridge cartridge) {
        return "rom." + GameKey.hash(cartridge.program().rom().toArray());
    }

    /** {@link SavedData#EMPTY} if the game has saved nothing yet. */
    public SavedData load() throws FileException {
        Optional<SavedData> found = readIfPresent(path);
        for (int i = 0; found.isEmpty() && i < predecessors.size(); i++) {
            found = predecessors.get(i).read();
        }
        return found.orElse(SavedData.EMPTY);
    }

    /** The 256 bytes, as a build that names no variables sees them. */
    public byte[] read() throws FileException {
        return load().memoryFor(SavedDataLayout.NONE).toArray();
    }

    /** Whether a cartridge of release 0.1 has data of its own, which was not migrated into the file of its key. */
    private static boolean hasOwnRomFile(Cartridge cartridge, Path keyed) {
        String name = romName(cartridge);
        try {
            return cartridge.savedVariables().isEmpty()
                    && Files.exists(keyed.resolveSibling(name + EXTENSION))
                    && readIfPresent(keyed)
                            .filter(data -> !data.origins().contains(name))
                            .isPresent();
        } catch (FileException reportedWhenRead) {
            return false;
        }
    }

    private static Optional<SavedData> readIfPresent(Path path) throws FileException {
        if (!Files.exists(path)) {
            return Optional.empty();
        }
        byte[] file = UserFile.read(path);
        try {
            return Optional.of(file.length == 0 ? SavedData.EMPTY : SavedDataFormat.decode(file));
        } catch (FormatException flaw) {
            throw FileException.reading(path, String.valueOf(flaw.getMessage()));
        }
    }
}
