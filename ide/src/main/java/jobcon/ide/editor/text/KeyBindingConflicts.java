package jobcon.ide.editor.text;

import java.awt.event.InputEvent;
import java.util.Set;
import javax.swing.InputMap;
import javax.swing.KeyStroke;
import jobcon.ide.kit.command.MenuCommand;

/** Removes components' default key bindings that conflict with the IDE's commands. */
public final class KeyBindingConflicts {
    private static final int CTRL_ALT = InputEvent.CTRL_DOWN_MASK | InputEvent.ALT_DOWN_MASK;

    private KeyBindingConflicts() {}

    /** Unbinds the commands' keys, and every key with Ctrl and Alt, since AltGr is reported as Ctrl+Alt. */
    public static void yieldToCommands(InputMap bindings) {
        for (MenuCommand command : MenuCommand.values()) {
            command.keys().forEach(key -> bindings.put(key, "none"));
        }
        for (KeyStroke key : bindings.allKeys()) {
            if ((key.getModifiers() & CTRL_ALT) == CTRL_ALT) {
                bindings.put(key, "none");
            }
        }
    }

    /** Unbinds every key that is bound to one of these actions. */
    static void unbind(InputMap bindings, Set<String> actions) {
        for (KeyStroke key : bindings.allKeys()) {
            if (bindings.get(key) instanceof String action && actions.contains(action)) {
                bindings.put(key, "none");
            }
        }
    }
}
