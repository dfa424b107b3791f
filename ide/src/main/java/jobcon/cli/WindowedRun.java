package jobcon.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import jobcon.cli.GameLoader.LoadResult;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.analysis.profile.LoadMeter;
import jobcon.vm.history.edit.GameBuild;
import jobcon.vm.player.Player;
import jobcon.vm.player.PlayerOptions;
import jobcon.vm.player.PlayerResult;

/** Plays a game in a window and, with {@code --watch}, sends each new build to the player. */
record WindowedRun(RunOptions plan, boolean watch, GameLoader loader, Terminal terminal) {
    private static final int POLL_MILLIS = 100;
    private static final int WARNINGS_MILLIS = 500;

    /** Starts on the work that every window needs, the IDE's too. */
    static void prepare() {
        Player.prepare(WindowedRun::installTheme);
    }

    private static void installTheme() {
        Theme.install(IdeSettings.isDark(UserFolders.ofThisUser()));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The polling ends with its executor.
    RunResult run(LoadResult game) throws FileException {
        SourceWatcher watcher = new SourceWatcher(loader, game, terminal::printMessage);
        Player player = open(game, watcher);
        ScheduledExecutorService polling = Executors.newScheduledThreadPool(2);
        WarningReporter warnings = new WarningReporter(plan, terminal, watcher::pathOf);
        try {
            if (watch) {
                polling.scheduleWithFixedDelay(
                        () -> watcher.poll().ifPresent(build -> handOver(build, player)),
                        POLL_MILLIS,
                        POLL_MILLIS,
                        TimeUnit.MILLISECONDS);
            }
            if (plan.races() || plan.bounds()) {
                polling.scheduleWithFixedDelay(() -> warnings.poll(player), 0, WARNINGS_MILLIS, TimeUnit.MILLISECONDS);
            }
            PlayerResult result = player.awaitClose();
            warnings.finish(result.past());
            return new RunResult(
                    result.machine(),
                    result.machine(),
                    result.machine().fault().isPresent(),
                    result.exitValue(),
                    result.elapsed(),
                    result.savedDataLost(),
                    Optional.of(result.past()),
                    plan.stats() ? Optional.of(LoadMeter.measure(result.past())) : Optional.empty(),
                    watcher::pathOf);
        } finally {
            polling.shutdownNow();
        }
    }

    private Player open(LoadResult game, SourceWatcher watcher) throws FileException {
        PlayerOptions options = new PlayerOptions()
                .theme(WindowedRun::installTheme)
                .name(Objects.toString(game.path().toAbsolutePath().normalize().getFileName(), ""))
                .place(game.path())
                .dip(plan.dip())
                .recorder(plan.record()::powerOn)
                .onRewound(plan.record()::truncate)
                .onFrame(plan.captures()::add)
                .debugOut(this::log)
                .reports(terminal::printMessage)
                .sourcePaths(watcher::pathOf)
                .opener(file -> openChosen(file, watcher));
        game.assets().ifPresent(options::assets);
        plan.input().ifPresent(options::script);
        plan.frames().ifPresent(options::frameLimit);
        plan.until().ifPresent(options::until);
        plan.save().ifPresent(options::saveFile);
        try {
            return Player.open(game.cartridge().orElseThrow(), options);
        } catch (Player.NoDisplayException none) {
            throw new FileException("jobcon: error: cannot open a window: " + none.getMessage()
                    + "\n  help: --headless runs without one");
        }
    }

    private Cartridge openChosen(Path file, SourceWatcher watcher) throws FileException {
        LoadResult chosen = loader.load(file);
        Cartridge cartridge = chosen.cartridge().orElseThrow(() -> new FileException(chosen.messages()));
        terminal.printMessage(chosen.messages());
        watcher.follow(chosen);
        return cartridge;
    }

    private static void handOver(LoadResult build, Player player) {
        if (build.cartridge().isPresent()) {
            player.edit(new GameBuild(
                    build.cartridge().get(),
                    build.assets(),
                    build.libraryVariables().get()));
        } else {
            player.showBuildError(build.messages());
        }
    }

    private void log(int value) {
        terminal.out().write(value);
        if (value == '\n') {
            terminal.out().flush();
        }
    }
}
