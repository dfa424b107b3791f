package jobcon.vm.engine;

import java.nio.file.Path;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserFolders;
import jobcon.vm.replay.GameKey;
import jobcon.vm.replay.Recording;
import jobcon.vm.replay.SavedDataFile;

/**
 * A cartridge with the settings for playing it.
 *
 * @param saveFile if empty, saved data starts at 0 and is not kept
 * @param script input to replay before the player takes over. If present, the save file is never written
 * @param key the game's identity, independent of the save file's location
 */
public record Game(Cartridge cartridge, Optional<SavedDataFile> saveFile, Optional<Recording> script, GameKey key) {
    /** For a game that was not loaded from a file. */
    public Game(Cartridge cartridge, Optional<SavedDataFile> saveFile, Optional<Recording> script) {
        this(cartridge, saveFile, script, GameKey.of(cartridge, ""));
    }

    /** A game that is run from a file, and keeps its saved data in the user's data folder. */
    public static Game withSavedData(Cartridge cartridge, Path file, UserFolders folders) {
        return new Game(
                cartridge,
                Optional.of(SavedDataFile.of(cartridge, file, folders)),
                Optional.empty(),
                GameKey.of(cartridge, file));
    }

    /** The same settings with another build. */
    public Game withCartridge(Cartridge build) {
        return new Game(build, saveFile, script, key);
    }
}
