package jobcon.vm.player;

/** Shows messages to the user of a window that plays a game. Any thread may call it, so no method may block. */
public interface Notifier {
    /** Shows a message briefly. */
    void notice(String text);

    void error(String heading, String text);

    default void warning(String heading, String text) {
        error(heading, text);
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
