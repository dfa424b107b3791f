package jobcon.ide.kit;

import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JComponent;

/** One window's Swing action for each command. A command is disabled until a handler is registered for it. */
public final class Commands {
    private final Map<Command, Bound> actions = new EnumMap<>(Command.class);

    public void on(Command command, Runnable work) {
        bound(command).work = work;
        setEnabled(command, true);
    }

    public void setEnabled(Command command, boolean enabled) {
        bound(command).setEnabled(enabled);
    }

    /** Overrides a command's handler while a component has the focus. */
    public static void whileFocused(JComponent component, Command command, Runnable work) {
        component.putClientProperty(command, work);
    }

    /** Does nothing if the command is disabled. */
    public void perform(Command command) {
        Bound action = bound(command);
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof JComponent focused
                && focused.getClientProperty(command) instanceof Runnable own) {
            own.run();
        } else if (action.isEnabled()) {
            action.work.run();
        }
    }

    /** For a menu item or a button. */
    public Action action(Command command) {
        return bound(command);
    }

    private Bound bound(Command command) {
        return actions.computeIfAbsent(command, Bound::new);
    }

    private static final class Bound extends AbstractAction {
        private Runnable work = () -> {};

        Bound(Command command) {
            super(command.label());
            command.keys().stream().findFirst().ifPresent(key -> putValue(ACCELERATOR_KEY, key));
            setEnabled(false);
        }

        @Override
        public void actionPerformed(ActionEvent event) {
            work.run();
        }
    }
}
