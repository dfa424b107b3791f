package jobcon.ide.debugger.run;

import java.io.File;
import java.nio.file.InvalidPathException;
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
import jobcon.vm.core.FaultCause;
import jobcon.vm.debug.Debugger;
import jobcon.vm.engine.Game;
import jobcon.vm.history.Playback;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.player.view.InputChooser;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.Recording;

/** Saves the run as an input file, and makes an input file the run. */
record InputFiles(IdeServices host, DebugModel model, DebugSession session, Launcher launcher, ReplayCard card) {
    void bind() {
        host.commands()
                .on(Command.OPEN_INPUT, () -> chooser().askToOpen(host.window()).ifPresent(this::open));
        host.commands().on(Command.SAVE_INPUT, this::chooseAndSave);
        host.workspace().onProject(this::enable);
        host.onClose(launcher::cancel);
        session.onChange(this::enable);
        enable();
    }

    void play(String name, Recording input) {
        launcher.load(game -> play(name, input, game));
    }

    /** The game waits at its power-on while the input is played elsewhere. Starting or stopping it calls that off. */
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
    }

    private InputChooser chooser() {
        return new InputChooser(
                host.workspace().project().orElseThrow().folder().toFile());
    }

    private void open(File file) {
        inBackground("Cannot open the input file", () -> {
            Recording input = InputFile.read(file.toPath(), 0);
            return () -> {
                if (host.workspace().project().isPresent()) {
                    play(file.getName(), input);
                }
            };
        });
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

    /** The game waits meanwhile, since the player's hands have left its keys. */
    private void chooseAndSave() {
        model.post(Debugger::pause);
        model.withPast(past -> chooser().askToSave(host.window()).ifPresent(file -> save(file, past)));
    }

    private void save(File file, RecordedRun past) {
        inBackground("Cannot save the input file", () -> {
            Playback.save(file.toPath(), past);
            return () -> {
                host.notice("Saved " + file);
                Playback.caveat(past).ifPresent(why -> host.warn("Saved, but it may replay differently", why));
            };
        });
    }

    private void inBackground(String failureTitle, FileWork work) {
        Background.then(
                CompletableFuture.<Runnable>supplyAsync(() -> {
                    try {
                        return work.run();
                    } catch (FileException | InvalidPathException failure) {
                        return () -> host.error(failureTitle, String.valueOf(failure.getMessage()));
                    }
                }),
                Runnable::run);
    }

    private interface FileWork {
        /** Gives what is then to be done on the event thread. */
        Runnable run() throws FileException;
    }
}
