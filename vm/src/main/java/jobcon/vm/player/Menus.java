package jobcon.vm.player;

import java.awt.event.ActionEvent;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import javax.swing.AbstractAction;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;

/** The menu bar, and the same commands as shortcuts that still work in full screen, where it is hidden. */
final class Menus {
    private final JRootPane root;
    private final Consumer<Command> perform;
    private final Map<Command, JMenuItem> items = new EnumMap<>(Command.class);
    private final JMenuBar bar = new JMenuBar();

    Menus(JRootPane root, Consumer<Command> perform) {
        this.root = root;
        this.perform = perform;
        addMenu("File", Command.OPEN, Command.SCREENSHOT, Command.SAVE_GIF, Command.SAVE_INPUT, Command.QUIT);
        addMenu(
                "Machine",
                Command.PAUSE,
                Command.STEP,
                Command.RESET,
                Command.AFRESH,
                Command.QUICK_SAVE,
                Command.QUICK_LOAD,
                Command.MUTE);
        addMenu("View", Command.KEYS, Command.DIP_SWITCHES, Command.FULL_SCREEN);
        root.setJMenuBar(bar);
    }

    void setVisible(boolean visible) {
        bar.setVisible(visible);
    }

    void setTicked(Command command, boolean ticked) {
        Objects.requireNonNull(items.get(command)).setSelected(ticked);
    }

    /** Adds a shortcut that has no menu item. */
    void bind(KeyStroke shortcut, Runnable action) {
        root.getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT).put(shortcut, shortcut);
        root.getActionMap().put(shortcut, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }

    private void addMenu(String name, Command... commands) {
        JMenu menu = new JMenu(name);
        menu.setMnemonic(name.charAt(0));
        for (Command command : commands) {
            JMenuItem item =
                    command.toggles() ? new JCheckBoxMenuItem(command.label()) : new JMenuItem(command.label());
            item.setAccelerator(command.shortcut());
            item.addActionListener(event -> perform.accept(command));
            bind(command.shortcut(), () -> perform.accept(command));
            items.put(command, item);
            menu.add(item);
        }
        bar.add(menu);
    }
}
