package jobcon.vm.player;

import jobcon.spec.file.FileAction;
import jobcon.spec.file.FileException;

/** Shows messages to the user of a window that plays a game. Any thread may call it, so no method may block. */
public interface Notifier {
    /** Shows a message briefly. */
    void notice(String text);

    void error(String heading, String text);

    default void warning(String heading, String text) {
        error(heading, text);
    }

    /** Wraps an action so that its failure is shown as an error. */
    default Runnable reporting(String heading, FileAction action) {
        return () -> {
            try {
                action.run();
            } catch (FileException failure) {
                error(heading, String.valueOf(failure.getMessage()));
            }
        };
    }

    /** Reports that a gamepad was plugged in or unplugged, or that gamepads are unavailable. */
    default void gamepadNotice(String text) {
        notice(text);
    }

    /** Reports a key or gamepad settings file that cannot be read or written. */
    default void settingsError(String heading, String text) {
        error(heading, text);
    }
}
