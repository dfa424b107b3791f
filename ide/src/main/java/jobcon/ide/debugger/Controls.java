package jobcon.ide.debugger;

import static javax.swing.SwingUtilities.invokeLater;

import java.awt.Component;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Executor;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.workspace.Project;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.core.FrameInput;
import jobcon.vm.engine.Clock;
import jobcon.vm.player.input.ControlLabels;
import jobcon.vm.player.input.PlayerControls;
import jobcon.vm.player.view.ControlsPanel;
import jobcon.vm.replay.GameKey;

/** The keys and gamepads that play the IDE's game. Their settings are the player's. */
final class Controls {
    private final IdeServices host;
    private final Executor chores;
    private final PlayerControls controls;
    private boolean editing;

    /** @param chores reads and writes the settings, in order */
    Controls(IdeServices host, Component screen, Executor chores) {
        this.host = host;
        this.chores = chores;
        controls = new PlayerControls(
                host.workspace().folders(),
                Clock.SYSTEM,
                chores,
                this::notice,
                (heading, text) -> notice(text.replace("\n", ". ")));
        controls.listenTo(screen);
    }

    /** For each game anew, since the player's window may have changed the settings. The first time starts SDL. */
    void load(Optional<LoadedGame> game) {
        Optional<Cartridge> cartridge = game.map(LoadedGame::cartridge);
        Path place = host.workspace().project().map(Project::main).orElse(Path.of(""));
        controls.load(cartridge.map(loaded -> GameKey.of(loaded, place)));
        cartridge.ifPresentOrElse(controls::nameAfter, () -> controls.setLabels(ControlLabels.UNNAMED));
        controls.startGamepads();
    }

    /** Any thread may call it. */
    FrameInput sample() {
        return controls.sample();
    }

    PlayerControls playerControls() {
        return controls;
    }

    /** Opens the dialog for the game that runs or, with none, for the defaults of all games. */
    void edit(Optional<LoadedGame> game) {
        if (!editing) {
            editing = true;
            load(game);
            String title = game.isPresent() ? "Keys and Gamepads" : "Keys and Gamepads for All Games";
            chores.execute(() -> invokeLater(() -> showDialog(title)));
        }
    }

    void close() {
        controls.close();
    }

    private void showDialog(String title) {
        JOptionPane pane = new JOptionPane(new ControlsPanel(controls));
        pane.setOptions(new String[] {"Close"});
        JDialog dialog = pane.createDialog(host.window(), title);
        dialog.setVisible(true);
        dialog.dispose();
        editing = false;
    }

    private void notice(String text) {
        invokeLater(() -> host.notice(text));
    }
}
