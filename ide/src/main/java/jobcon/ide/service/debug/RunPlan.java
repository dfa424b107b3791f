package jobcon.ide.service.debug;

import java.nio.file.Path;
import java.util.Optional;
import jobcon.spec.file.UserFolders;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.GameKey;
import jobcon.vm.session.GameSetup;

/**
 * How a {@link DebugSession} plays a game.
 *
 * @param keepsSaves whether the user's saved data is read and written. A test or a replay never uses it
 * @param input plays before the controls take over
 * @param headless whether the game runs at full speed, with no pictures or sound
 * @param finishes whether the run ends with its test or input or, if it is no test, at a write to DEBUG_EXIT
 */
public record RunPlan(boolean keepsSaves, Optional<InputRecording> input, boolean headless, boolean finishes) {
    static final RunPlan SAVED = new RunPlan(true, Optional.empty(), false, false);
    static final RunPlan UNSAVED = new RunPlan(false, Optional.empty(), false, false);

    GameSetup setupOf(LoadedGame game, Path main, UserFolders folders) {
        return game.testSetup()
                .orElseGet(() -> keepsSaves && input.isEmpty()
                        ? GameSetup.withSavedData(game.cartridge(), main, folders)
                        : new GameSetup(game.cartridge(), Optional.empty(), input, GameKey.of(game.cartridge(), main)));
    }
}
