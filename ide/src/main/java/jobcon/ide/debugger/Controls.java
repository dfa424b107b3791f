package jobcon.ide.debugger;

import static javax.swing.SwingUtilities.invokeLater;

import java.awt.Component;
import java.util.concurrent.Executor;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import jobcon.ide.kit.Host;
import jobcon.spec.file.FileException;
import jobcon.vm.core.FrameInput;
import jobcon.vm.player.engine.Clock;
import jobcon.vm.player.keys.KeyMap;
import jobcon.vm.player.keys.KeyMapFile;
import jobcon.vm.player.keys.Keyboard;
import jobcon.vm.player.pads.Gamepads;
import jobcon.vm.player.view.ControlsPanel;

/** The keys and gamepads that play the IDE's game. Their settings are the player's. */
final class Controls {
    private final Host host;
    private final Executor chores;
    private final Runnable changed;
    private final KeyMapFile keyFile;
    private final Keyboard keyboard = new Keyboard(KeyMap.DEFAULT, Clock.SYSTEM);
    private final Gamepads gamepads;
    private KeyMap keys = KeyMap.DEFAULT;
    private boolean editing;

    /** A file that could not be read is left as it is. Only the chores use this. */
    private boolean keysReadable;

    /** @param chores reads and writes the settings, in order */
    Controls(Host host, Component screen, Executor chores, Runnable changed) {
        this.host = host;
        this.chores = chores;
        this.changed = changed;
        keyFile = KeyMapFile.of(host.workspace().folders());
        gamepads = new Gamepads(
                host.workspace().folders(), chores, this::notice, (heading, text) -> notice(text.replace("\n", ". ")));
        keyboard.listenTo(screen);
    }

    /** For each game anew, since the player's window may have changed the settings. The first time starts SDL. */
    void load() {
        chores.execute(this::readKeys);
        gamepads.start();
    }

    /** Any thread may call it. */
    FrameInput sample() {
        return gamepads.addTo(keyboard.sample());
    }

    KeyMap keys() {
        return keys;
    }

    void edit() {
        if (!editing) {
            editing = true;
            load();
            chores.execute(() -> invokeLater(this::showDialog));
        }
    }

    void close() {
        gamepads.close();
    }

    private void showDialog() {
        JOptionPane pane = new JOptionPane(new ControlsPanel(keys, this::changeKeys, gamepads));
        pane.setOptions(new String[] {"Close"});
        JDialog dialog = pane.createDialog(host.window(), "Keys and Gamepads");
        dialog.setVisible(true);
        dialog.dispose();
        editing = false;
    }

    private void readKeys() {
        try {
            KeyMap read = keyFile.read();
            keysReadable = true;
            keyboard.setMap(read);
            invokeLater(() -> showKeys(read));
        } catch (FileException unreadable) {
            keysReadable = false;
            notice(String.valueOf(unreadable.getMessage()));
        }
    }

    private void changeKeys(KeyMap chosen) {
        keyboard.setMap(chosen);
        showKeys(chosen);
        chores.execute(() -> {
            try {
                if (keysReadable) {
                    keyFile.write(chosen);
                }
            } catch (FileException unwritable) {
                notice(String.valueOf(unwritable.getMessage()));
            }
        });
    }

    private void showKeys(KeyMap chosen) {
        keys = chosen;
        changed.run();
    }

    private void notice(String text) {
        invokeLater(() -> host.notice(text));
    }
}
