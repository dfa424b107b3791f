package jobcon.ide.debugger.run;

import java.util.List;
import java.util.function.Predicate;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.vm.debug.Back;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;

/** Binds and enables the commands that step backwards through the recorded run. */
record BackCommands(Commands commands, DebugModel model, TypingGuard typing) {
    private static final List<Command> BACKWARDS = List.of(
            Command.BACK_INSTRUCTION,
            Command.BACK_LINE,
            Command.BACK_TURN,
            Command.BACK_FRAME,
            Command.CONTINUE_BACKWARDS);

    void bind() {
        on(Command.BACK_INSTRUCTION, () -> step(Back.INSTRUCTION));
        on(Command.BACK_LINE, () -> step(Back.LINE));
        on(Command.BACK_TURN, this::stepTurn);
        on(Command.BACK_FRAME, () -> step(Back.FRAME));
        on(Command.CONTINUE_BACKWARDS, () -> model.post(Debugger::continueBackwards));
        on(
                Command.GO_TO_PRESENT,
                () -> model.post(debugger -> debugger.goTo(debugger.past().end())));
        model.onChange(this::enable);
        enable();
    }

    private void on(Command command, Runnable work) {
        commands.on(command, typing.following(work));
    }

    private void step(Back back) {
        model.post(debugger -> debugger.stepBack(back));
    }

    /** Steps back to the previous turn of the selected job or, with no selection, of the running job. */
    private void stepTurn() {
        model.selectedJob()
                .ifPresentOrElse(
                        job -> model.post(debugger -> debugger.stepBackToTurn(job.slot())), () -> step(Back.TURN));
    }

    private void enable() {
        boolean hasPast = holds(view -> view.start().isBefore(view.now()));
        BACKWARDS.forEach(command -> commands.setEnabled(command, hasPast));
        commands.setEnabled(Command.GO_TO_FRAME, model.view().isPresent());
        commands.setEnabled(Command.GO_TO_PRESENT, holds(view -> view.now().isBefore(view.end())));
    }

    private boolean holds(Predicate<DebugView> test) {
        return model.view().filter(test).isPresent();
    }
}
