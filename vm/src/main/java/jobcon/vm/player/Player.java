package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import com.formdev.flatlaf.FlatLaf;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserPath;
import jobcon.spec.support.DaemonThreads;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.player.desktop.MacAppEvents;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.MachineThread;
import jobcon.vm.session.WallClock;

/**
 * Plays a cartridge in a window: connects the window, the peripherals and the machine's thread, from opening to closing.
 * Any thread may call it, except that the event thread must not open it or wait for it to close.
 */
public final class Player implements AutoCloseable {
    /** Thrown when no window can be opened. The message gives the reason. */
    public static final class NoDisplayException extends Exception {
        NoDisplayException(String message) {
            super(message);
        }
    }

    private final PlayerOptions options;
    private final PlayerWindow window;
    private final Notifier notifier;
    private final Peripherals peripherals;
    private final PlayerOutputRouter outputs;
    private final GameSession session;
    private final MachineThread<GameSession> machine;
    private final Thread saveOnSignal;
    private final AtomicBoolean quitting = new AtomicBoolean();
    private final CompletableFuture<PlayerResult> result = new CompletableFuture<>();

    private volatile long startedAt;
    private String title;
    private volatile PlayerHotSwapper hotSwapper;

    /** The game's file, if the user opened it from the window. Only the machine's thread uses this field. */
    private Optional<Path> chosen = Optional.empty();

    private Player(Cartridge cartridge, PlayerOptions options) {
        this.options = options;
        notifier = new WindowNotifier(this::messages, options.reports);
        title = titleOf(cartridge, options.name);
        GameSetup game = options.initialGame(cartridge);
        peripherals = new Peripherals(options.folders, WallClock.SYSTEM, notifier);
        peripherals.controls().takeLabelsFrom(cartridge);
        window = new PlayerWindow(
                new WindowCommands(),
                peripherals,
                notifier,
                options,
                options.singleGame ? Set.of(PlayerCommand.OPEN) : Set.of());
        outputs = new PlayerOutputRouter(this, window, peripherals, notifier, options);
        session = new GameSession(game, peripherals.controls()::sample, outputs);
        machine = new MachineThread<>(session, WallClock.SYSTEM);
        hotSwapper = hotSwapperOf(game, new GameBuild(cartridge, options.assets));
        saveOnSignal = new Thread(this::finishFiles, "jobcon-signal");
        startedAt = WallClock.SYSTEM.nanos();
        peripherals.configureFor(game.key(), cartridge);
    }

    /** Connects to the display and installs the theme in the background, so that a game can be built meanwhile. */
    public static void prepare(Runnable theme) {
        MacAppEvents.configure(MacAppEvents.JOBCON);
        DaemonThreads.start("jobcon-display", () -> {
            try {
                WindowSupport.requireDisplay();
                invokeLater(() -> installOnce(theme));
            } catch (NoDisplayException none) {
                // Opening the player reports it.
            }
        });
    }

    private static void installOnce(Runnable theme) {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            theme.run();
        }
    }

    /** Returns when the window is showing. */
    public static Player open(Cartridge cartridge, PlayerOptions options) throws NoDisplayException {
        String title = titleOf(cartridge, options.name);
        MacAppEvents.configure(options.singleGame && !title.isBlank() ? title : MacAppEvents.JOBCON);
        WindowSupport.requireDisplay();
        return CompletableFuture.supplyAsync(
                        () -> {
                            installOnce(options.theme);
                            Player player = new Player(cartridge, options);
                            player.start();
                            return player;
                        },
                        SwingUtilities::invokeLater)
                .join();
    }

    private void start() {
        session.setDip(options.dip);
        session.limitFrames(options.frameLimit);
        window.showGame(title);
        window.show();
        Runtime.getRuntime().addShutdownHook(saveOnSignal);
        peripherals.queueSoundFor(options.audio);
        // Start after the window is laid out, or the first frames would never be shown.
        invokeLater(() -> {
            startedAt = WallClock.SYSTEM.nanos();
            machine.start();
        });
    }

    /** Applies a new build to the running game, by hot swap or replay, and hides any build error. */
    public void edit(GameBuild next) {
        invokeLater(() -> {
            title = titleOf(next.cartridge(), title);
            window.showBuild(title);
            peripherals.controls().takeLabelsFrom(next.cartridge());
        });
        post(owned -> hotSwapper.offer(next));
    }

    /** Passes the run so far to the callback, asynchronously, on the machine's thread. */
    public void withRecordedRun(Consumer<RecordedRun> user) {
        post(session -> user.accept(session.recordedRun()));
    }

    /** Shows plain text over the game, which keeps running. */
    public void showBuildError(String text) {
        invokeLater(() -> window.messages().showBuildError(text));
    }

    /** Waits until the window has closed and the saved data is written. */
    public PlayerResult awaitClose() {
        return result.join();
    }

    /** Closes the window as the user would, and waits like {@link #awaitClose}. */
    @Override
    public void close() {
        quit();
        awaitClose();
    }

    void startAfresh() {
        post(owned -> powerOn(hotSwapper.newest()));
    }

    void post(Consumer<GameSession> command) {
        machine.post(command);
    }

    void open(File file) {
        peripherals.fileThread().execute(notifier.reporting(file.getName() + " cannot be opened", () -> {
            Path path = UserPath.of(file);
            Cartridge cartridge = options.opener.open(path);
            invokeLater(window.messages()::hideProblem);
            insert(cartridge, path, file.getName());
        }));
    }

    /** Any thread may call it, any number of times. */
    void quit() {
        if (quitting.compareAndSet(false, true)) {
            new Thread(this::shutDown, "jobcon-quit").start();
        }
    }

    private void finishFiles() {
        machine.close();
        peripherals.runFiles().close();
    }

    private void shutDown() {
        Duration elapsed = Duration.ofNanos(WallClock.SYSTEM.nanos() - startedAt);
        try {
            invokeLater(window::dispose);
            machine.close();
            hotSwapper.close();
            peripherals.close();
            Runtime.getRuntime().removeShutdownHook(saveOnSignal);
        } catch (IllegalStateException javaIsEnding) {
            // The JVM is already running the shutdown hook.
        } finally {
            result.complete(new PlayerResult(
                    session.machine(),
                    session.exitValue(),
                    elapsed,
                    session.recordedRun(),
                    outputs.wasSavedDataLost()));
        }
    }

    /** Goes through the event thread, so that an earlier build error is hidden and a later one stays. */
    private void insert(Cartridge cartridge, Path file, String name) {
        invokeLater(() -> {
            title = titleOf(cartridge, name);
            post(owned -> {
                chosen = Optional.of(file);
                powerOn(GameBuild.withoutSource(cartridge));
            });
            window.showGame(title);
            window.messages().showNotice("Opened " + name);
        });
    }

    private void powerOn(GameBuild build) {
        GameSetup game = chosen.map(file -> GameSetup.withSavedData(build.cartridge(), file, options.folders))
                .orElseGet(() -> options.initialGame(build.cartridge()));
        hotSwapper.close();
        peripherals.configureFor(game.key(), game.cartridge());
        session.insert(game);
        hotSwapper = hotSwapperOf(game, build);
        outputs.edited(new LiveEditStatus.Withdrawn());
    }

    private PlayerHotSwapper hotSwapperOf(GameSetup game, GameBuild build) {
        return new PlayerHotSwapper(session, game, build, work -> post(owned -> work.run()), outputs::edited);
    }

    /** Ends the run as its frame limit would. Only the machine's thread may call it. */
    void playNoMore() {
        session.limitFrames(0);
    }

    void framePlayed() {
        hotSwapper.framePlayed();
    }

    static String titleOf(Cartridge cartridge, String name) {
        return cartridge.title().isBlank() ? name : cartridge.title();
    }

    private OverlayMessages messages() {
        return window.messages();
    }

    private final class WindowCommands implements PlayerMachine {
        @Override
        public void post(Consumer<GameSession> command) {
            machine.post(command);
        }

        @Override
        public void setPaused(boolean paused, boolean covered) {
            post(owned -> owned.setPaused(paused || covered));
        }

        @Override
        public void stepFrame() {
            post(GameSession::stepFrame);
        }

        @Override
        public void reset() {
            post(GameSession::reset);
        }

        @Override
        public void startAfresh() {
            Player.this.startAfresh();
        }

        @Override
        public void open(File file) {
            Player.this.open(file);
        }

        @Override
        public void quit() {
            Player.this.quit();
        }
    }
}
