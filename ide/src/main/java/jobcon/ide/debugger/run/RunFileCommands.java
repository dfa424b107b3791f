package jobcon.ide.debugger.run;

import java.io.File;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import jobcon.ide.debugger.panels.ReplayProgressPanel;
import jobcon.ide.debugger.playtest.InputReplayer;
import jobcon.ide.kit.BackgroundWorker;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.debug.DebugModel;
import jobcon.ide.service.debug.DebugSession;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.debug.ProjectGameLoader;
import jobcon.ide.service.playtest.InputReplay;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import jobcon.vm.debug.Debugger;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.InputPlayback;
import jobcon.vm.player.RunFileSaver;
import jobcon.vm.player.view.InputFileChooser;
import jobcon.vm.session.GameSetup;

/** The commands that save the run as an input file or a GIF, and that replay an input file. */
record RunFileCommands(
        IdeServices host,
        DebugModel model,
        DebugSession session,
        ProjectGameLoader launcher,
        ReplayProgressPanel card,
        RunFileSaver saver)
        implements InputReplayer {
    void bind() {
        CommandRegistry commands = host.commands();
        commands.register(
                MenuCommand.OPEN_INPUT, () -> chooser().askToOpen(host.window()).ifPresent(this::open));
        commands.register(MenuCommand.SAVE_INPUT, this::chooseAndSave);
        commands.register(MenuCommand.SAVE_GIF, this::saveGif);
        host.workspace().onProject(this::enable);
        host.onClose(launcher::cancel);
        session.onChange(this::enable);
        enable();
    }

    @Override
    public void play(NamedInput input) {
        launcher.load(game -> play(input, game));
    }

    /** The game pauses at power-on while another thread replays the input. Starting or stopping it cancels the replay. */
    @Override
    public void play(NamedInput input, LoadedGame game) {
        launcher.cancel();
        session.startUnsaved(game, Debugger::pause);
        host.show(PanelId.GAME);
        BooleanSupplier wanted = launcher.untilNextRequest();
        AtomicInteger reached = new AtomicInteger();
        ReplayProgressPanel.Progress progress =
                new ReplayProgressPanel.Progress(input.name(), input.recording().frames(), reached::get);
        card.begin(progress);
        CompletableFuture<Optional<InputReplay>> replay =
                CompletableFuture.supplyAsync(() -> InputReplay.of(game.cartridge(), input, frame -> {
                    reached.lazySet(frame);
                    return wanted.getAsBoolean();
                }));
        BackgroundWorker.then(replay, played -> {
            card.end(progress);
            if (played.isPresent() && wanted.getAsBoolean() && session.game().equals(Optional.of(game))) {
                adopt(game, played.get());
            } else {
                host.notice("The replay of " + input.name() + " was called off.");
            }
        });
    }

    private void enable() {
        CommandRegistry commands = host.commands();
        commands.setEnabled(MenuCommand.OPEN_INPUT, host.workspace().project().isPresent());
        commands.setEnabled(MenuCommand.SAVE_INPUT, session.hasGame());
        commands.setEnabled(MenuCommand.SAVE_GIF, session.hasGame());
    }

    private InputFileChooser chooser() {
        return new InputFileChooser(
                host.workspace().project().orElseThrow().folder().toFile());
    }

    private void open(File file) {
        BackgroundWorker.then(CompletableFuture.supplyAsync(() -> read(file)), Runnable::run);
    }

    /** Returns the action to take next, on the event thread. */
    private Runnable read(File file) {
        try {
            NamedInput input = NamedInput.read(UserPath.of(file));
            return () -> host.workspace().project().ifPresent(open -> play(input));
        } catch (FileException failure) {
            return () -> host.error("Cannot open the input file", String.valueOf(failure.getMessage()));
        }
    }

    private void adopt(LoadedGame game, InputReplay replay) {
        GameSetup unsaved = new GameSetup(game.cartridge(), Optional.empty(), Optional.empty());
        InputPlayback played = replay.playback();
        model.post(debugger -> {
            debugger.adopt(unsaved, game.names().conditions(), played.past(), played.log(), replay.focus());
            replay.found().ifPresent(found -> debugger.stopAtFinding(found.message()));
        });
        host.showUnlessCovering(PanelId.JOBS);
        host.notice(replay.summary());
    }

    /** Pauses the game, because the user cannot play while the file chooser is open. */
    private void chooseAndSave() {
        model.post(Debugger::pause);
        model.withRecordedRun(past -> chooser()
                .askToSave(host.window())
                .ifPresent(file -> saver.saveInput(file, past, InputPlayback.replayWarning(past))));
    }

    private void saveGif() {
        model.post(debugger ->
                saver.saveGif(debugger.machine().cartridge().title(), debugger.past(), Moment.of(debugger.machine())));
    }
}
