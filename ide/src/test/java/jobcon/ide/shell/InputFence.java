package jobcon.ide.shell;

import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.event.KeyEvent;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.swing.core.Robot;

/**
 * Detects when the robot's keys and clicks have arrived. An idle event queue does not prove it, because they may still
 * be in the display server. The server keeps their order, so the fence sends one more key after them, and hides that
 * key from the IDE.
 */
final class InputFence implements AutoCloseable {
    private static final int MARKER = KeyEvent.VK_PAUSE;

    private final AtomicInteger arrivals = new AtomicInteger();
    private final KeyEventDispatcher watcher = this::swallowMarker;
    private final Robot robot;

    InputFence(Robot robot) {
        this.robot = robot;
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(watcher);
    }

    void sendMarker() {
        robot.pressAndReleaseKeys(MARKER);
    }

    int arrivals() {
        return arrivals.get();
    }

    private boolean swallowMarker(KeyEvent event) {
        if (event.getKeyCode() != MARKER) {
            return false;
        }
        if (event.getID() == KeyEvent.KEY_RELEASED) {
            arrivals.incrementAndGet();
        }
        return true;
    }

    @Override
    public void close() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(watcher);
    }
}
