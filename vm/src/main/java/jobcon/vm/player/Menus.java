package jobcon.vm.player;

import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import javax.swing.MenuSelectionManager;
import jobcon.vm.player.desktop.Platform;

/** The player's menu bar, and key bindings for the same commands, which also work when full screen hides the bar. */
final class Menus {
    private final JRootPane root;
    private final Set<Command> omitted;
    private final Consumer<Command> perform;
    private final Map<Command, JMenuItem> items = new EnumMap<>(Command.class);
    private final JMenuBar bar = new JMenuBar();

    /** @param omitted commands that get neither an item nor a key */
    Menus(JRootPane root, Set<Command> omitted, Consumer<Command> perform) {
        this.root = root;
        this.omitted = omitted;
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

    /** Esc closes an open menu. With no menu open, it runs the action. */
    void onEscape(Runnable action) {
        putBinding(KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), () -> {
            if (!closeOpenMenu()) {
                action.run();
            }
        });
    }

    /** Adds a shortcut that has no menu item. */
    void bind(KeyStroke shortcut, Runnable action) {
        putBinding(shortcut, () -> {
            closeOpenMenu();
            action.run();
        });
    }

    /** Returns whether a menu was open. */
    private static boolean closeOpenMenu() {
        MenuSelectionManager selection = MenuSelectionManager.defaultManager();
        boolean open = selection.getSelectedPath().length > 0;
        selection.clearSelectedPath();
        return open;
    }

    /** These bindings take priority over those of an open menu, including Esc. */
    private void putBinding(KeyStroke shortcut, Runnable action) {
        root.registerKeyboardAction(event -> action.run(), shortcut, JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    private void addMenu(String name, Command... commands) {
        JMenu menu = new JMenu(name);
        Platform platform = Platform.current();
        if (platform.hasMnemonics()) {
            menu.setMnemonic(name.charAt(0));
        }
        for (Command command : commands) {
            if (omitted.contains(command) || (command == Command.QUIT && platform.hasApplicationMenu())) {
                continue;
            }
            List<KeyStroke> keys = command.keys(platform);
            JMenuItem item =
                    command.toggles() ? new JCheckBoxMenuItem(command.label()) : new JMenuItem(command.label());
            keys.stream().findFirst().ifPresent(item::setAccelerator);
            item.addActionListener(event -> perform.accept(command));
            keys.forEach(key -> bind(key, () -> perform.accept(command)));
            items.put(command, item);
            menu.add(item);
        }
        bar.add(menu);
    }
}
