package jobcon.vm.player;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.player.desktop.MacAppEvents;

/**
 * The entry point for playing a cartridge in a window. Any thread may call it, except that the event thread must not
 * open it or wait for it to close.
 */
public final class Player implements AutoCloseable {
    /** Thrown when no window can be opened. The message gives the reason. */
    public static final class NoDisplayException extends Exception {
        NoDisplayException(String message) {
            super(message);
        }
    }

    private final PlayerController controller;

    private Player(PlayerController controller) {
        this.controller = controller;
    }

    /** Returns when the window is showing. */
    public static Player open(Cartridge cartridge, PlayerOptions options) throws NoDisplayException {
        String title = cartridge.title().isBlank() ? options.name : cartridge.title();
        MacAppEvents.configure(options.singleGame && !title.isBlank() ? title : MacAppEvents.JOBCON);
        WindowSupport.requireDisplay();
        return CompletableFuture.supplyAsync(
                        () -> {
                            if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
                                FlatDarkLaf.setup();
                            }
                            PlayerController controller = new PlayerController(cartridge, options);
                            controller.start();
                            return new Player(controller);
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    /** Applies a new build to the running game, by hot swap or replay, and hides any build error. */
    public void edit(GameBuild next) {
        controller.edit(next);
    }

    /** Passes the run so far to the callback, asynchronously, on the machine's thread. */
    public void withRecordedRun(Consumer<RecordedRun> user) {
        controller.post(session -> user.accept(session.recordedRun()));
    }

    /** Shows plain text over the game, which keeps running. */
    public void showBuildError(String text) {
        controller.showBuildError(text);
    }

    /** Waits until the window has closed and the saved data is written. */
    public PlayerResult awaitClose() {
        return controller.result().join();
    }

    /** Closes the window as the user would, and waits like {@link #awaitClose}. */
    @Override
    public void close() {
        controller.quit();
        awaitClose();
    }
}
