package jobcon.vm.player;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import jobcon.spec.cart.Cartridge;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.player.desktop.AppEvents;

/** A window that plays a cartridge. Any thread but Swing's may open it and wait for it; any at all may do the rest. */
public final class Player implements AutoCloseable {
    /** No window can be opened. The message says why. */
    public static final class NoDisplayException extends Exception {
        NoDisplayException(String message) {
            super(message);
        }
    }

    private final Session session;

    private Player(Session session) {
        this.session = session;
    }

    /** Returns once the window is up. */
    public static Player open(Cartridge cartridge, PlayerOptions options) throws NoDisplayException {
        String title = cartridge.title().isBlank() ? options.name : cartridge.title();
        AppEvents.configure(options.singleGame && !title.isBlank() ? title : AppEvents.JOBCON);
        Windows.requireDisplay();
        return CompletableFuture.supplyAsync(
                        () -> {
                            if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
                                FlatDarkLaf.setup();
                            }
                            Session session = new Session(cartridge, options);
                            session.start();
                            return new Player(session);
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    /** Brings a new build into the running game, by a swap or a replay, and takes any build error away. */
    public void edit(Edition next) {
        session.edit(next);
    }

    /** Hands over the run so far, soon, on the machine's thread. */
    public void withPast(Consumer<RecordedRun> user) {
        session.post(cabinet -> user.accept(cabinet.past()));
    }

    /** Shows plain text over the game, which goes on. */
    public void showBuildError(String text) {
        session.showBuildError(text);
    }

    /** Waits until the window has closed and the saved data is written. */
    public PlayerResult awaitClose() {
        return session.result().join();
    }

    /** Closes the window as the user would, and waits like {@link #awaitClose}. */
    @Override
    public void close() {
        session.quit();
        awaitClose();
    }
}
