package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import jobcon.spec.machine.Button;
import jobcon.vm.player.keys.Control;
import jobcon.vm.player.keys.KeyMap;
import jobcon.vm.player.keys.Keys;

/** Lists both players' keys, and changes one when it is clicked and another is pressed. */
final class KeysPanel extends ControlsPage {
    private static final String HOW = "Click a key to change it; Shift-click to add one.";

    private final List<KeyButton> buttons = new ArrayList<>();
    private final Consumer<KeyMap> changed;
    private KeyMap map;

    KeysPanel(KeyMap map, Consumer<KeyMap> changed) {
        super(HOW);
        this.map = map;
        this.changed = changed;
        addRow("", new JLabel("Player 1", SwingConstants.CENTER), new JLabel("Player 2", SwingConstants.CENTER));
        for (Button button : Button.values()) {
            addRow(button.name(), button(new Control.Pad(1, button)), button(new Control.Pad(2, button)));
        }
        addRow("Coin", button(new Control.Coin()), new JLabel());
    }

    @Override
    void restoreDefaults() {
        change(KeyMap.DEFAULT);
    }

    private KeyButton button(Control control) {
        KeyButton button = new KeyButton(control);
        buttons.add(button);
        return button;
    }

    private void change(KeyMap chosen) {
        map = chosen;
        buttons.forEach(KeyButton::showKeys);
        changed.accept(chosen);
    }

    private final class KeyButton extends JButton {
        private final Control control;
        private boolean listening;
        private boolean adding;

        KeyButton(Control control) {
            this.control = control;
            setName(control.id());
            getAccessibleContext().setAccessibleDescription(control.id());
            putClientProperty("html.disable", true);
            enableInputMethods(false);
            addActionListener(this::listen);
            addFocusListener(new FocusAdapter() {
                @Override
                public void focusLost(FocusEvent event) {
                    showKeys();
                }
            });
            showKeys();
        }

        void showKeys() {
            List<Integer> keys = map.keysOf(control);
            listening = false;
            setFocusTraversalKeysEnabled(true);
            setText(keys.isEmpty() ? "no key" : keys.stream().map(Keys::caption).collect(Collectors.joining(", ")));
            putClientProperty(
                    FlatClientProperties.OUTLINE, keys.isEmpty() ? FlatClientProperties.OUTLINE_WARNING : null);
            showHelp(HOW);
        }

        private void listen(ActionEvent click) {
            listening = true;
            adding = (click.getModifiers() & ActionEvent.SHIFT_MASK) != 0;
            setFocusTraversalKeysEnabled(false);
            setText("Press a key…");
            showHelp("Esc leaves it as it was.");
        }

        @Override
        protected void processKeyEvent(KeyEvent event) {
            if (!listening) {
                super.processKeyEvent(event);
                return;
            }
            event.consume();
            int key = Keys.of(event);
            // The Shift of a Shift-click may still be repeating.
            if (event.getID() != KeyEvent.KEY_PRESSED || adding && key == KeyEvent.VK_SHIFT) {
                return;
            }
            if (key == KeyEvent.VK_ESCAPE) {
                showKeys();
            } else if (Keys.playable(key)) {
                change(adding ? map.plus(control, key) : map.with(control, List.of(key)));
            } else {
                showHelp("That key is kept for commands. Try another.");
            }
        }
    }
}
