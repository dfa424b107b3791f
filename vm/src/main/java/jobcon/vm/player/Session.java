package jobcon.vm.player;

import static javax.swing.SwingUtilities.invokeLater;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.vm.av.Renderer;
import jobcon.vm.capture.Album;
import jobcon.vm.capture.Clips;
import jobcon.vm.engine.Cabinet;
import jobcon.vm.engine.Game;
import jobcon.vm.engine.MachineThread;
import jobcon.vm.history.Playback;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.edit.EditNews;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.player.input.PlayerControls;

/** Joins a window, its controls and a machine's thread, from opening to closing. It is made on the event thread. */
final class Session implements PlayerWindow.Host {
    private static final long CHORES_END_SECONDS = 2;

    private final PlayerOptions options;
    private final PlayerWindow window;
    private final PlayerControls controls;
    private final Outputs outputs;
    private final Cabinet cabinet;
    private final MachineThread<Cabinet> machine;
    private final Clips clips;
    private final QuickSaves quickSaves;
    private final Thread saveOnSignal;
    private final AtomicBoolean quitting = new AtomicBoolean();
    private final CompletableFuture<PlayerResult> result = new CompletableFuture<>();

    /** Files are read and written here, in order, away from both the picture and the machine. */
    private final ExecutorService chores = new ThreadPoolExecutor(
            1,
            1,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Session::choreThread,
            new ThreadPoolExecutor.DiscardPolicy());

    private volatile long startedAt;
    private volatile String title;
    private volatile Rebuilds rebuilds;

    /** Whether the game was opened from the window. Only the machine's thread uses it. */
    private Optional<Path> chosen = Optional.empty();

    Session(Cartridge cartridge, PlayerOptions options) {
        this.options = options;
        title = titleOf(cartridge, options.name);
        controls = new PlayerControls(options.folders, options.clock, chores, this::padNotice, this::problem);
        controls.nameAfter(cartridge);
        window = new PlayerWindow(this, controls, options);
        outputs = new Outputs(window, options, this::quit, this::framePlayed);
        Game game = options.given(cartridge);
        cabinet = new Cabinet(game, controls::sample, outputs);
        machine = new MachineThread<>(cabinet, options.clock);
        rebuilds = rebuildsOf(game, new Edition(cartridge, options.assets));
        clips = new Clips(
                Album.of(options.folders), outputs::notice, text -> outputs.problem("The GIF cannot be saved", text));
        quickSaves = new QuickSaves(options.folders, outputs, chores, machine::post);
        saveOnSignal = new Thread(this::finishFiles, "jobcon-signal");
        startedAt = options.clock.nanos();
        controls.load(Optional.of(game.key()));
    }

    void start() {
        cabinet.setDip(options.dip);
        cabinet.limitFrames(options.frameLimit);
        controls.listenTo(window.screen());
        window.showGame(title);
        window.show();
        Runtime.getRuntime().addShutdownHook(saveOnSignal);
        outputs.start();
        // Once the window is laid out, or the first frames would be run and never seen.
        invokeLater(() -> {
            startedAt = options.clock.nanos();
            machine.start();
        });
        invokeLater(controls::startGamepads);
    }

    CompletableFuture<PlayerResult> result() {
        return result;
    }

    void edit(Edition next) {
        invokeLater(() -> {
            title = next.cartridge().title().isBlank()
                    ? title
                    : next.cartridge().title();
            window.showBuild(title);
            controls.nameAfter(next.cartridge());
        });
        post(owned -> rebuilds.offer(next));
    }

    @Override
    public void startAfresh() {
        post(owned -> powerOn(rebuilds.newest()));
    }

    void showBuildError(String text) {
        invokeLater(() -> window.messages().showBuildError(text));
    }

    @Override
    public void post(Consumer<Cabinet> command) {
        machine.post(command);
    }

    @Override
    public void setMuted(boolean muted) {
        outputs.setMuted(muted);
    }

    @Override
    public void open(File file) {
        chore(file.getName() + " cannot be opened", () -> {
            Cartridge cartridge = options.opener.open(pathOf(file));
            invokeLater(window.messages()::hideProblem);
            insert(cartridge, pathOf(file), file.getName(), "Opened " + file.getName());
        });
    }

    @Override
    public void saveScreenshot() {
        post(owned -> {
            int[] pixels = new Renderer(owned.machine()).render();
            chore("The screenshot cannot be saved", () -> {
                Album album = Album.of(options.folders);
                Path file = album.saveScreenshot(title, pixels);
                outputs.notice("Saved " + file.getFileName() + " in " + album.folder());
            });
        });
    }

    @Override
    public void saveGif() {
        post(owned -> clips.save(title, owned.past(), owned.now()));
    }

    @Override
    public void quickSave() {
        post(quickSaves::save);
    }

    @Override
    public void quickLoad() {
        post(quickSaves::load);
    }

    @Override
    public void setRewinding(boolean rewinding) {
        post(owned -> owned.setRewinding(rewinding));
    }

    @Override
    public void saveInput(File file) {
        post(owned -> {
            RecordedRun past = owned.past();
            Optional<String> caveat = QuickSaves.caveat(owned);
            chore("The input file cannot be saved", () -> {
                Playback.save(pathOf(file), past);
                outputs.notice("Saved " + file.getName());
                caveat.ifPresent(why -> outputs.problem("Saved, but it may replay differently", why));
            });
        });
    }

    /** Any thread may call it, any number of times. */
    @Override
    public void quit() {
        if (quitting.compareAndSet(false, true)) {
            new Thread(this::shutDown, "jobcon-quit").start();
        }
    }

    private void finishFiles() {
        machine.close();
        clips.close();
    }

    private void shutDown() {
        Duration elapsed = Duration.ofNanos(options.clock.nanos() - startedAt);
        try {
            invokeLater(window::dispose);
            controls.close();
            machine.close();
            rebuilds.close();
            outputs.close();
            clips.close();
            chores.shutdown();
            chores.awaitTermination(CHORES_END_SECONDS, TimeUnit.SECONDS);
            Runtime.getRuntime().removeShutdownHook(saveOnSignal);
        } catch (InterruptedException | IllegalStateException javaIsEnding) {
            Thread.currentThread().interrupt();
        } finally {
            result.complete(new PlayerResult(
                    cabinet.machine(), cabinet.exitValue(), elapsed, cabinet.past(), outputs.wasSavedDataLost()));
        }
    }

    /** By way of the event thread, so that a build error that came before is hidden and one that follows is not. */
    private void insert(Cartridge cartridge, Path file, String name, String notice) {
        invokeLater(() -> {
            title = titleOf(cartridge, name);
            post(owned -> {
                chosen = Optional.of(file);
                powerOn(Edition.withoutSource(cartridge));
            });
            window.showGame(title);
            window.messages().showNotice(notice);
        });
    }

    private void powerOn(Edition edition) {
        Game game = chosen.map(file -> options.opened(edition.cartridge(), file))
                .orElseGet(() -> options.given(edition.cartridge()));
        rebuilds.close();
        controls.load(Optional.of(game.key()));
        controls.nameAfter(game.cartridge());
        cabinet.insert(game);
        rebuilds = rebuildsOf(game, edition);
        outputs.edited(new EditNews.Withdrawn());
    }

    private Rebuilds rebuildsOf(Game game, Edition edition) {
        return new Rebuilds(cabinet, game, edition, work -> post(owned -> work.run()), outputs::edited);
    }

    private void padNotice(String text) {
        invokeLater(() -> window.messages().showPadNotice(text));
    }

    private void problem(String heading, String text) {
        outputs.problem(heading, text);
    }

    private void framePlayed() {
        rebuilds.framePlayed();
    }

    private void chore(String failureHeading, Chore chore) {
        chores.execute(() -> {
            try {
                chore.run();
            } catch (FileException failure) {
                outputs.problem(failureHeading, String.valueOf(failure.getMessage()));
            }
        });
    }

    private static Path pathOf(File file) throws FileException {
        try {
            return file.toPath();
        } catch (InvalidPathException unusable) {
            throw new FileException(file + ": error: this system cannot use this file's name");
        }
    }

    private static String titleOf(Cartridge cartridge, String name) {
        return cartridge.title().isBlank() ? name : cartridge.title();
    }

    private static Thread choreThread(Runnable task) {
        Thread thread = new Thread(task, "jobcon-files");
        thread.setDaemon(true);
        return thread;
    }

    private interface Chore {
        void run() throws FileException;
    }
}
