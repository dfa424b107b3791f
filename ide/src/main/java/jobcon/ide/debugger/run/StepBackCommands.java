package jobcon.ide.debugger.run;

import java.util.List;
import java.util.function.Predicate;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.debug.DebugModel;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ReverseStepKind;

/** Binds and enables the commands that step backwards through the recorded run. */
record StepBackCommands(CommandRegistry commands, DebugModel model, TypingGuard typing) {
    private static final List<MenuCommand> BACKWARDS = List.of(
            MenuCommand.BACK_INSTRUCTION,
            MenuCommand.BACK_LINE,
            MenuCommand.BACK_TURN,
            MenuCommand.BACK_FRAME,
            MenuCommand.CONTINUE_BACKWARDS);

    void bind() {
        on(MenuCommand.BACK_INSTRUCTION, () -> step(ReverseStepKind.INSTRUCTION));
        on(MenuCommand.BACK_LINE, () -> step(ReverseStepKind.LINE));
        on(MenuCommand.BACK_TURN, this::stepTurn);
        on(MenuCommand.BACK_FRAME, () -> step(ReverseStepKind.FRAME));
        on(MenuCommand.CONTINUE_BACKWARDS, () -> model.post(Debugger::continueBackwards));
        on(
                MenuCommand.GO_TO_PRESENT,
                () -> model.post(debugger -> debugger.goTo(debugger.past().end())));
        model.onChange(this::enable);
        enable();
    }

    private void on(MenuCommand command, Runnable work) {
        commands.register(command, typing.following(work));
    }

    private void step(ReverseStepKind back) {
        model.post(debugger -> debugger.stepBack(back));
    }

    /** Steps back to the previous turn of the selected job or, with no selection, of the running job. */
    private void stepTurn() {
        model.selectedJob()
                .ifPresentOrElse(
                        job -> model.post(debugger -> debugger.stepBackToTurn(job.slot())),
                        () -> step(ReverseStepKind.TURN));
    }

    private void enable() {
        boolean hasPast = holds(view -> view.start().isBefore(view.now()));
        BACKWARDS.forEach(command -> commands.setEnabled(command, hasPast));
        commands.setEnabled(MenuCommand.GO_TO_FRAME, model.view().isPresent());
        commands.setEnabled(MenuCommand.GO_TO_PRESENT, holds(view -> view.now().isBefore(view.end())));
    }

    private boolean holds(Predicate<DebugSnapshot> test) {
        return model.view().filter(test).isPresent();
    }
}
