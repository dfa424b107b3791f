package jobcon.vm.player;

import java.io.File;
import java.util.function.Consumer;
import jobcon.vm.session.GameSession;

/** The machine that a player's window controls. The window calls it on the event thread, so no method may block. */
public interface PlayerMachine {
    /** Runs a command on the machine's thread. */
    void post(Consumer<GameSession> command);

    /** @param covered whether the controls overlay or a file chooser is open, which also holds the game */
    void setPaused(boolean paused, boolean covered);

    void stepFrame();

    void reset();

    void startAfresh();

    /** Called only by a window that can open other games. */
    default void open(File file) {}

    void quit();
}
