package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.UserPath;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.history.edit.LiveEditStatus;
import jobcon.vm.session.GameSession;
import jobcon.vm.session.GameSetup;
import jobcon.vm.session.MachineThread;

/**
 * Connects the player's window, peripherals and machine thread, from opening to closing. Create it on the event thread.
 * The methods that the window calls never block.
 */
final class PlayerController {
    private final PlayerOptions options;
    private final PlayerWindow window;
    private final Notifier notifier = new WindowNotifier();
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

    PlayerController(Cartridge cartridge, PlayerOptions options) {
        this.options = options;
        title = titleOf(cartridge, options.name);
        GameSetup game = options.initialGame(cartridge);
        peripherals = new Peripherals(options.folders, options.clock, notifier);
        peripherals.controls().takeLabelsFrom(cartridge);
        QuickSaveCommands quickSaves =
                new QuickSaveCommands(options.folders, notifier, peripherals.fileThread(), this::post);
        window = new PlayerWindow(this, peripherals, quickSaves, options);
        outputs = new PlayerOutputRouter(window, peripherals, notifier, options, this::quit, this::framePlayed);
        session = new GameSession(game, peripherals.controls()::sample, outputs);
        machine = new MachineThread<>(session, options.clock);
        hotSwapper = hotSwapperOf(game, new GameBuild(cartridge, options.assets));
        saveOnSignal = new Thread(this::finishFiles, "jobcon-signal");
        startedAt = options.clock.nanos();
        peripherals.configureFor(game.key(), cartridge);
    }

    void start() {
        session.setDip(options.dip);
        session.limitFrames(options.frameLimit);
        window.showGame(title);
        window.show();
        Runtime.getRuntime().addShutdownHook(saveOnSignal);
        peripherals.startSound(options.audio);
        // Start after the window is laid out, or the first frames would never be shown.
        invokeLater(() -> {
            startedAt = options.clock.nanos();
            machine.start();
        });
        invokeLater(peripherals.controls()::startGamepads);
    }

    CompletableFuture<PlayerResult> result() {
        return result;
    }

    void edit(GameBuild next) {
        invokeLater(() -> {
            title = titleOf(next.cartridge(), title);
            window.showBuild(title);
            peripherals.controls().takeLabelsFrom(next.cartridge());
        });
        post(owned -> hotSwapper.offer(next));
    }

    void startAfresh() {
        post(owned -> powerOn(hotSwapper.newest()));
    }

    void showBuildError(String text) {
        invokeLater(() -> window.messages().showBuildError(text));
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
        Duration elapsed = Duration.ofNanos(options.clock.nanos() - startedAt);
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

    private void framePlayed() {
        hotSwapper.framePlayed();
    }

    private static String titleOf(Cartridge cartridge, String name) {
        return cartridge.title().isBlank() ? name : cartridge.title();
    }

    private final class WindowNotifier implements Notifier {
        @Override
        public void notice(String text) {
            invokeLater(() -> window.messages().showNotice(text));
        }

        @Override
        public void gamepadNotice(String text) {
            invokeLater(() -> window.messages().showPadNotice(text));
        }

        @Override
        public void error(String heading, String text) {
            options.reports.accept(text.stripTrailing());
            invokeLater(() -> window.messages().showProblem(heading, text));
        }
    }
}
