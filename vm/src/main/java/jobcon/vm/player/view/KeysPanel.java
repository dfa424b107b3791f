package jobcon.vm.player.view;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.ActionEvent;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import jobcon.spec.machine.Button;
import jobcon.vm.player.keys.Control;
import jobcon.vm.player.keys.KeyMap;
import jobcon.vm.player.keys.Keys;

/** Lists both players' keys, and changes one when it is clicked and another is pressed. */
public final class KeysPanel extends JPanel {
    private static final String HOW = "Click a key to change it; Shift-click to add one.";

    private final List<KeyButton> buttons = new ArrayList<>();
    private final JLabel help = new JLabel(HOW);
    private final Consumer<KeyMap> changed;
    private KeyMap map;

    public KeysPanel(KeyMap map, Consumer<KeyMap> changed) {
        super(new BorderLayout(UIScale.scale(16), UIScale.scale(10)));
        this.map = map;
        this.changed = changed;
        setOpaque(false);

        JPanel names = grid(1);
        JPanel keys = grid(2);
        names.add(new JLabel());
        keys.add(new JLabel("Player 1", SwingConstants.CENTER));
        keys.add(new JLabel("Player 2", SwingConstants.CENTER));
        for (Button button : Button.values()) {
            names.add(new JLabel(
                    button.name().charAt(0) + button.name().substring(1).toLowerCase(Locale.ROOT)));
            keys.add(button(new Control.Pad(1, button)));
            keys.add(button(new Control.Pad(2, button)));
        }
        names.add(new JLabel("Coin"));
        keys.add(button(new Control.Coin()));

        add(names, BorderLayout.LINE_START);
        add(keys, BorderLayout.CENTER);
        add(footer(), BorderLayout.PAGE_END);
    }

    private static JPanel grid(int columns) {
        JPanel grid = new JPanel(new GridLayout(0, columns, UIScale.scale(8), UIScale.scale(3)));
        grid.setOpaque(false);
        return grid;
    }

    private KeyButton button(Control control) {
        KeyButton button = new KeyButton(control);
        buttons.add(button);
        return button;
    }

    private JPanel footer() {
        JButton defaults = new JButton("Defaults");
        defaults.addActionListener(event -> change(KeyMap.DEFAULT));
        help.putClientProperty(FlatClientProperties.STYLE, "font: -1");
        // The panel keeps its size whatever the help says.
        help.setPreferredSize(help.getPreferredSize());
        JPanel footer = new JPanel(new BorderLayout(UIScale.scale(16), 0));
        footer.setOpaque(false);
        footer.add(help, BorderLayout.CENTER);
        footer.add(defaults, BorderLayout.LINE_END);
        return footer;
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
            help.setText(HOW);
        }

        private void listen(ActionEvent click) {
            listening = true;
            adding = (click.getModifiers() & ActionEvent.SHIFT_MASK) != 0;
            setFocusTraversalKeysEnabled(false);
            setText("Press a key…");
            help.setText("Esc leaves it as it was.");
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
                help.setText("That key is kept for commands. Try another.");
            }
        }
    }
}
