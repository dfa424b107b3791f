package jobcon.ide.debugger.run;

import java.util.Map;
import java.util.function.Predicate;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.vm.debug.Back;
import jobcon.vm.debug.DebugView;

/** The commands that move through the recorded run, and when they can be used. */
record BackCommands(Commands commands, DebugModel model) {
    private static final Map<Command, Back> STEPS = Map.of(
            Command.BACK_INSTRUCTION, Back.INSTRUCTION,
            Command.BACK_LINE, Back.LINE,
            Command.BACK_TURN, Back.TURN,
            Command.BACK_FRAME, Back.FRAME);

    void bind() {
        commands.on(
                Command.GO_TO_PRESENT,
                () -> model.post(debugger -> debugger.goTo(debugger.past().end())));
        model.onChange(this::enable);
        enable();
    }

    private void enable() {
        boolean hasPast = holds(view -> view.start().isBefore(view.now()));
        STEPS.keySet().forEach(command -> commands.setEnabled(command, hasPast));
        commands.setEnabled(Command.CONTINUE_BACKWARDS, hasPast);
        commands.setEnabled(Command.GO_TO_FRAME, model.view().isPresent());
        commands.setEnabled(Command.GO_TO_PRESENT, holds(view -> view.now().isBefore(view.end())));
    }

    private boolean holds(Predicate<DebugView> test) {
        return model.view().filter(test).isPresent();
    }
}
