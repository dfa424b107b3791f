package jobcon.vm.player.engine;

import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.replay.Recording;
import jobcon.vm.replay.SavedDataFile;

/**
 * A cartridge, and how it is to be played.
 *
 * @param saveFile with none, saved data starts at 0 and is not kept
 * @param script input to replay before the player takes over. With one, the save file is never written
 */
public record Game(Cartridge cartridge, Optional<SavedDataFile> saveFile, Optional<Recording> script) {}
