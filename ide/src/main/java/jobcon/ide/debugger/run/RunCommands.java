package jobcon.ide.debugger.run;

import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.Console;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.DebugSession;
import jobcon.ide.debugger.Launcher;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Widgets;
import jobcon.ide.workspace.Place;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.Step;

/** Binds and enables the commands of the Run menu. */
final class RunCommands {
    private final IdeServices host;
    private final DebugModel model;
    private final Console console;
    private final DebugSession session;
    private final Launcher launcher;
    private final TypingGuard typing;
    private final StopMarker marker;

    RunCommands(IdeServices host, Console console, Launcher launcher, TypingGuard typing, StopMarker marker) {
        this.host = host;
        this.console = console;
        this.launcher = launcher;
        this.typing = typing;
        this.marker = marker;
        session = console.session();
        model = session.model();
    }

    void bind() {
        Commands commands = host.commands();
        commands.on(Command.RUN, () -> launcher.load(this::runOrContinue));
        commands.on(Command.RESTART, () -> launcher.load(this::play));
        commands.on(Command.PAUSE, this::pauseOrShowStop);
        commands.on(Command.STOP, this::stop);
        commands.on(Command.STEP_OVER, () -> step(Step.OVER));
        commands.on(Command.STEP_INTO, () -> step(Step.INTO));
        commands.on(Command.STEP_OUT, () -> step(Step.OUT));
        commands.on(Command.NEXT_FRAME, () -> step(Step.NEXT_FRAME));
        commands.on(Command.NEXT_TURN, typing.following(this::nextTurn));
        commands.on(Command.RUN_TO_CURSOR, typing.following(this::runToCursor));
        commands.on(Command.CONTROLS, console::editControls);
        commands.on(Command.LIVE_EDIT, this::toggleLiveEditing);
        commands.on(Command.MUTE, console::toggleMute);
        commands.on(Command.POP_OUT_GAME, () -> {
            typing.follow();
            host.togglePoppedOut(Panel.GAME);
            focusGame();
        });
        Widgets.onKey(console.screen(), "ESCAPE", this::focusEditor);
        console.screen().addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                typing.leftGame();
            }
        });
        host.workspace().onProject(() -> {
            stop();
            model.traps().clear();
        });
        model.onChange(this::enable);
        session.onChange(this::enable);
        enable();
    }

    private void enable() {
        Commands commands = host.commands();
        boolean project = host.workspace().project().isPresent();
        boolean source =
                host.workspace().project().filter(open -> !open.isCartridge()).isPresent();
        boolean alive = model.view().isPresent() && !model.hasFaulted();
        boolean stopped = alive && model.stop().isPresent();
        boolean canStart = project && !session.isOn();
        commands.setEnabled(Command.RUN, project);
        commands.setEnabled(Command.RESTART, session.isOn());
        commands.setEnabled(Command.STOP, session.isOn());
        commands.setEnabled(Command.PAUSE, session.isOn() && (model.stop().isEmpty() || marker.isWaiting()));
        commands.setEnabled(Command.STEP_OVER, stopped || canStart);
        commands.setEnabled(Command.STEP_INTO, stopped || canStart);
        commands.setEnabled(Command.STEP_OUT, stopped);
        commands.setEnabled(Command.NEXT_FRAME, alive);
        commands.setEnabled(Command.NEXT_TURN, alive && model.followedSlot() != Slots.NONE);
        commands.setEnabled(Command.RUN_TO_CURSOR, source && (alive || canStart));
        commands.setEnabled(Command.EDIT_BREAKPOINT, project);
        commands.setEnabled(Command.POP_OUT_GAME, project);
    }

    private void toggleLiveEditing() {
        session.setLive(!session.isLive());
        host.notice(
                session.isLive()
                        ? "Edits go into the running game."
                        : "Edits wait for " + Command.RUN.keysText() + ", which starts the game afresh.");
    }

    private void pauseOrShowStop() {
        if (marker.isWaiting()) {
            typing.follow();
            marker.showStop();
            enable();
        } else {
            typing.pauseAsked();
            model.post(Debugger::pause);
        }
    }

    private void runOrContinue(LoadedGame game) {
        boolean live = session.isLive() && session.isOn() && game.build().isPresent();
        boolean changed = session.game().filter(game::playsLike).isEmpty();
        if (model.hasFaulted() || (changed && !live)) {
            play(game);
        } else {
            if (changed) {
                session.edit(game);
            }
            model.post(Debugger::resume);
            focusGame();
        }
    }

    private void play(LoadedGame game) {
        start(game, debugger -> {});
        focusGame();
    }

    private void start(LoadedGame game, Consumer<Debugger> first) {
        boolean wasOff = !session.isOn();
        session.start(game, first);
        if (typing.isTyping()) {
            return;
        }
        host.show(Panel.GAME);
        if (wasOff) {
            host.suggest(Panel.JOBS);
        }
    }

    private void stop() {
        boolean hadKeyboard = console.screen().isFocusOwner();
        launcher.cancel();
        session.stop();
        if (hadKeyboard) {
            focusEditor();
        }
    }

    /** With no game running, a step starts the game and stops before its first instruction. */
    private void step(Step step) {
        typing.follow();
        if (session.isOn()) {
            model.post(debugger -> debugger.step(step));
        } else {
            launcher.load(game -> start(game, Debugger::pause));
        }
    }

    private void nextTurn() {
        int slot = model.followedSlot();
        model.post(debugger -> debugger.stepToNextTurn(slot));
    }

    private void runToCursor() {
        Optional<Place> caret = host.caret();
        if (caret.isEmpty()) {
            host.notice("Put the cursor on a line of source first.");
        } else if (session.isOn()) {
            runTo(session.game().orElseThrow(), caret.get()).ifPresent(model::post);
        } else {
            launcher.load(game -> runTo(game, caret.get()).ifPresent(command -> start(game, command)));
        }
    }

    private Optional<Consumer<Debugger>> runTo(LoadedGame game, Place place) {
        Optional<Consumer<Debugger>> command =
                session.lines().siteOf(game, place).map(site -> debugger -> debugger.runTo(site));
        if (command.isEmpty()) {
            host.notice("That line is newer than the running game. Restart it first.");
        }
        return command;
    }

    private void focusEditor() {
        host.caret().ifPresent(host::goTo);
    }

    /** Focuses the game once its panel is visible, unless the user began typing during the build. */
    private void focusGame() {
        if (!typing.isTyping()) {
            host.show(Panel.GAME);
            SwingUtilities.invokeLater(() -> console.screen().requestFocus());
        }
    }
}
