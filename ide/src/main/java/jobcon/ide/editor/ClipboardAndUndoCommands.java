package jobcon.ide.editor;

import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.beans.PropertyChangeListener;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.text.JTextComponent;
import javax.swing.undo.UndoManager;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import org.jspecify.annotations.Nullable;

/** Routes Undo, Redo, Cut, Copy and Paste to the focused component. */
final class ClipboardAndUndoCommands {
    private static final String FOCUS = "permanentFocusOwner";

    private ClipboardAndUndoCommands() {}

    static void install(IdeServices host, UndoableEdits edits) {
        CommandRegistry commands = host.commands();
        commands.register(MenuCommand.UNDO, () -> undo(edits, false));
        commands.register(MenuCommand.REDO, () -> undo(edits, true));
        commands.register(MenuCommand.CUT, () -> transfer(JTextComponent::cut, TransferHandler.getCutAction()));
        commands.register(MenuCommand.COPY, () -> transfer(JTextComponent::copy, TransferHandler.getCopyAction()));
        commands.register(MenuCommand.PASTE, () -> transfer(JTextComponent::paste, TransferHandler.getPasteAction()));

        PropertyChangeListener keepHistory = event -> {
            if (event.getNewValue() instanceof JTextField field) {
                history(field).discardAllEdits();
            }
        };
        KeyboardFocusManager focus = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        focus.addPropertyChangeListener(FOCUS, keepHistory);
        host.onClose(() -> focus.removePropertyChangeListener(FOCUS, keepHistory));
    }

    private static @Nullable Component focused() {
        return KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
    }

    /** A field's undo history, created on demand because Swing's text fields have none. */
    private static UndoManager history(JTextField field) {
        if (field.getClientProperty(UndoManager.class) instanceof UndoManager history) {
            return history;
        }
        UndoManager history = new UndoManager();
        field.getDocument().addUndoableEditListener(history);
        field.putClientProperty(UndoManager.class, history);
        return history;
    }

    /** Acts on the focused text field's own history, or else on the active tab's. */
    private static void undo(UndoableEdits edits, boolean redo) {
        if (focused() instanceof JTextField field && field.isEditable()) {
            UndoManager history = history(field);
            if (redo && history.canRedo()) {
                history.redo();
            } else if (!redo && history.canUndo()) {
                history.undo();
            }
        } else if (SwingUtilities.getAncestorNamed("editor.tabs", focused()) != null) {
            edits.undo(redo);
        }
    }

    private static void transfer(Consumer<JTextComponent> inText, Action elsewhere) {
        if (focused() instanceof JTextComponent text) {
            inText.accept(text);
        } else if (focused() instanceof JComponent other) {
            elsewhere.actionPerformed(new ActionEvent(other, ActionEvent.ACTION_PERFORMED, ""));
        }
    }
}
