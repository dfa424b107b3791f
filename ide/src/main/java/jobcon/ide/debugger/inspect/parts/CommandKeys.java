package jobcon.ide.debugger.inspect.parts;

import javax.swing.JComponent;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Widgets;

/** Gives one of the window's commands another meaning while a component has the focus. */
public final class CommandKeys {
    private CommandKeys() {}

    public static void bind(JComponent component, Command command, Runnable work) {
        command.keys().forEach(key -> Widgets.onKey(component, key.toString(), work));
    }
}
