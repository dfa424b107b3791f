package jobcon.vm.engine;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.replay.GameKey;
import jobcon.vm.replay.Recording;
import jobcon.vm.replay.SavedDataFile;

/**
 * A cartridge, and how it is to be played.
 *
 * @param saveFile with none, saved data starts at 0 and is not kept
 * @param script input to replay before the player takes over. With one, the save file is never written
 * @param key what it is known by, wherever its saved data is
 */
public record Game(Cartridge cartridge, Optional<SavedDataFile> saveFile, Optional<Recording> script, GameKey key) {
    /** A game that is run from no file. */
    public Game(Cartridge cartridge, Optional<SavedDataFile> saveFile, Optional<Recording> script) {
        this(cartridge, saveFile, script, GameKey.of(cartridge, ""));
    }

    /** Another build, played in the same way. */
    public Game withCartridge(Cartridge build) {
        return new Game(build, saveFile, script, key);
    }
}
