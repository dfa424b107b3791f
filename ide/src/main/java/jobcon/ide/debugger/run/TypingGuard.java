package jobcon.ide.debugger.run;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.KeyboardFocusManager;
import java.awt.Toolkit;
import java.awt.event.AWTEventListener;
import java.awt.event.InputMethodEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;
import jobcon.ide.kit.IdeServices;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the debugger may move the caret, a tab or the focus. While an editor or a field has the keyboard, it
 * may only if the user's last input went to the debugger. Time plays no part: a pause for thought is still typing.
 */
final class TypingGuard {
    private final IdeServices host;
    private boolean asked = true;
    private boolean typed;
    private boolean submitted;

    TypingGuard(IdeServices host) {
        this.host = host;
        // The keys of commands are consumed before they come here.
        AWTEventListener listener = this::observe;
        Toolkit toolkit = Toolkit.getDefaultToolkit();
        toolkit.addAWTEventListener(
                listener, AWTEvent.KEY_EVENT_MASK | AWTEvent.MOUSE_EVENT_MASK | AWTEvent.INPUT_METHOD_EVENT_MASK);
        host.onClose(() -> toolkit.removeAWTEventListener(listener));
    }

    /** Wraps a command by which the user asks to follow the run. */
    Runnable following(Runnable command) {
        return () -> {
            follow();
            command.run();
        };
    }

    void follow() {
        asked = true;
        typed = false;
    }

    /** A pause in the middle of typing is meant to hold the game still, and not to show where it is. */
    void pauseAsked() {
        asked = !typed;
        submitted = false;
    }

    /** The keyboard has left the game, so the command that started it is no longer the last input. */
    void leftGame() {
        asked = false;
    }

    boolean isTyping() {
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getPermanentFocusOwner();
        return !asked && takesInput(owner != null ? owner : host.window().getMostRecentFocusOwner());
    }

    /** Whether the last key was Enter in a field, such as the one that goes to a frame. */
    boolean hasJustSubmitted() {
        return submitted;
    }

    private void observe(AWTEvent event) {
        boolean inEditor = event.getSource() instanceof Component source && takesInput(source);
        if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            asked = !inEditor;
            submitted = false;
        } else if (inEditor && event.getID() == InputMethodEvent.INPUT_METHOD_TEXT_CHANGED) {
            noteTyping(false);
        } else if (inEditor && event instanceof KeyEvent key && isKeyPress(key)) {
            noteTyping(key.getKeyCode() == KeyEvent.VK_ENTER && key.getSource() instanceof JTextField);
        }
    }

    private void noteTyping(boolean isSubmission) {
        asked = false;
        typed = true;
        submitted = isSubmission;
    }

    private static boolean isKeyPress(KeyEvent key) {
        return key.getID() == KeyEvent.KEY_PRESSED
                && switch (key.getKeyCode()) {
                    case KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_ALT, KeyEvent.VK_META -> false;
                    default -> true;
                };
    }

    /** A field, or anything in the editor's tabs: a change of tab would break a brush stroke too. */
    private static boolean takesInput(@Nullable Component component) {
        return component != null
                && ((component instanceof JTextComponent text && text.isEditable())
                        || "editor.tabs".equals(component.getName())
                        || SwingUtilities.getAncestorNamed("editor.tabs", component) != null);
    }
}
