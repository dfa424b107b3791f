package jobcon.ide.debugger.run;

import java.io.File;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.DebugSession;
import jobcon.ide.debugger.Launcher;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.debugger.panels.ReplayCard;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserPath;
import jobcon.vm.core.FaultCause;
import jobcon.vm.debug.Debugger;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Playback;
import jobcon.vm.player.RunFileSaver;
import jobcon.vm.player.view.InputChooser;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.Recording;

/** The commands that save the run as an input file or a GIF, and that replay an input file. */
record InputFiles(
        IdeServices host,
        DebugModel model,
        DebugSession session,
        Launcher launcher,
        ReplayCard card,
        RunFileSaver saver) {
    void bind() {
        host.commands()
                .on(Command.OPEN_INPUT, () -> chooser().askToOpen(host.window()).ifPresent(this::open));
        host.commands().on(Command.SAVE_INPUT, this::chooseAndSave);
        host.commands().on(Command.SAVE_GIF, this::saveGif);
        host.workspace().onProject(this::enable);
        host.onClose(launcher::cancel);
        session.onChange(this::enable);
        enable();
    }

    void play(String name, Recording input) {
        launcher.load(game -> play(name, input, game));
    }

    /** The game pauses at power-on while another thread replays the input. Starting or stopping it cancels the replay. */
    private void play(String name, Recording input, LoadedGame game) {
        session.startUnsaved(game, Debugger::pause);
        host.show(Panel.GAME);
        BooleanSupplier wanted = launcher.untilNextRequest();
        AtomicInteger reached = new AtomicInteger();
        ReplayCard.Progress progress = new ReplayCard.Progress(name, input.frames(), reached::get);
        card.begin(progress);
        CompletableFuture<Optional<Playback>> playback =
                CompletableFuture.supplyAsync(() -> Playback.of(game.cartridge(), input, frame -> {
                    reached.lazySet(frame);
                    return wanted.getAsBoolean();
                }));
        Background.then(playback, played -> {
            card.end(progress);
            if (played.isPresent() && wanted.getAsBoolean() && session.game().equals(Optional.of(game))) {
                adopt(name, game, played.get());
            } else {
                host.notice("The replay of " + name + " was called off.");
            }
        });
    }

    private void enable() {
        host.commands()
                .setEnabled(Command.OPEN_INPUT, host.workspace().project().isPresent());
        host.commands().setEnabled(Command.SAVE_INPUT, session.isOn());
        host.commands().setEnabled(Command.SAVE_GIF, session.isOn());
    }

    private InputChooser chooser() {
        return new InputChooser(
                host.workspace().project().orElseThrow().folder().toFile());
    }

    private void open(File file) {
        Background.then(CompletableFuture.supplyAsync(() -> read(file)), Runnable::run);
    }

    /** Returns the action to take next, on the event thread. */
    private Runnable read(File file) {
        try {
            Recording input = InputFile.read(UserPath.of(file), 0);
            return () -> host.workspace().project().ifPresent(open -> play(file.getName(), input));
        } catch (FileException failure) {
            return () -> host.error("Cannot open the input file", String.valueOf(failure.getMessage()));
        }
    }

    private void adopt(String name, LoadedGame game, Playback played) {
        Game unsaved = new Game(game.cartridge(), Optional.empty(), Optional.empty());
        model.post(debugger -> debugger.adopt(unsaved, game.names().conditions(), played.past(), played.focus()));
        host.suggest(Panel.JOBS);
        host.notice(played.trouble()
                .map(report -> String.format(
                        Locale.ROOT,
                        report.cause() == FaultCause.WATCHDOG
                                ? "Replayed %s. The watchdog resets it in frame %,d."
                                : "Replayed %s. It faults in frame %,d.",
                        name,
                        report.frame()))
                .orElse("Replayed " + name + " to its end, with no fault."));
    }

    /** Pauses the game, because the user cannot play while the file chooser is open. */
    private void chooseAndSave() {
        model.post(Debugger::pause);
        model.withPast(past -> chooser()
                .askToSave(host.window())
                .ifPresent(file -> saver.saveInput(file, past, Playback.caveat(past))));
    }

    private void saveGif() {
        model.post(
                debugger -> saver.saveGif(debugger.machine().cartridge().title(), debugger.past(), debugger.machine()));
    }
}
