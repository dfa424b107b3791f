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
 * Stops the debugger from moving the caret, a tab or the focus while the user is typing. While an editor or a field has
 * the focus, the debugger may do so only if the user's last input was a debugger command. There is no timeout.
 */
final class TypingGuard {
    private final IdeServices host;
    private boolean asked = true;
    private boolean typed;
    private boolean submitted;

    TypingGuard(IdeServices host) {
        this.host = host;
        // Command shortcuts are consumed before they reach this listener.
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

    /** Records a Pause command. During typing, the user wants the game paused without jumping to its line. */
    void pauseAsked() {
        asked = !typed;
        submitted = false;
    }

    /** Records that the game lost the focus, so the command that started it no longer counts as the last input. */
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

    /**
     * Whether a component is a text field or is in the editor's tabs, where a tab switch would also break a brush
     * stroke.
     */
    private static boolean takesInput(@Nullable Component component) {
        return component != null
                && ((component instanceof JTextComponent text && text.isEditable())
                        || "editor.tabs".equals(component.getName())
                        || SwingUtilities.getAncestorNamed("editor.tabs", component) != null);
    }
}
