package jobcon.ide.debugger.panels;

import java.util.List;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.JTextField;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Widgets;
import jobcon.ide.service.debug.expression.Expression;
import jobcon.ide.service.debug.expression.Value;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FrameInput;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Watchpoint;
import jobcon.vm.engine.Game;

/** The dialog that adds or changes a watchpoint. */
final class WatchpointForm {
    private static final int LAST_ADDRESS = 0xFFFF;
    private static final List<Watchpoint.Access> ACCESSES = List.of(
            Watchpoint.Access.WRITE, Watchpoint.Access.CHANGE, Watchpoint.Access.READ, Watchpoint.Access.READ_OR_WRITE);

    private record Memory(int address, int length) {}

    private final CheckedDialog form = new CheckedDialog();
    private final JTextField expression = Fonts.useMono(new JTextField());
    private final JComboBox<String> access =
            new JComboBox<>(ACCESSES.stream().map(WatchpointForm::describe).toArray(String[]::new));
    private final DebugModel model;
    private final LoadedGame game;
    private final DebugView view;
    private final Optional<Watchpoint> old;
    private Optional<Memory> chosen = Optional.empty();

    private WatchpointForm(DebugModel model, LoadedGame game, Optional<Watchpoint> old) {
        this.model = model;
        this.game = game;
        this.old = old;
        view = model.view().orElseGet(() -> atPowerOn(game));
        expression.setName("memory");
        expression.setText(old.map(WatchpointForm::textOf).orElse(""));
        access.setName("access");
        old.ifPresent(point -> access.setSelectedIndex(ACCESSES.indexOf(point.access())));
        form.add("Memory", expression, "A variable, an address, or a field of the selected job, as in  [spr.x]");
        form.add("Stop", access, "The game stops just after the instruction that does it.");
        Widgets.onEdit(expression, this::check);
        check();
    }

    /** Adds the watchpoint, in place of any old one, unless the user cancels. */
    static void ask(IdeServices host, DebugModel model, LoadedGame game, Optional<Watchpoint> old) {
        model.traps().moveTo(game.cartridge().debugInfo());
        Optional<Watchpoint> moved = model.traps().watchpoints().stream()
                .map(trap -> trap.point())
                .filter(point -> old.isPresent() && point.id() == old.get().id())
                .findFirst();
        WatchpointForm asked = new WatchpointForm(model, game, moved);
        if (asked.form.ask(host, "Watchpoint", asked.expression)) {
            asked.chosen.ifPresent(asked::apply);
        }
    }

    static String describe(Watchpoint.Access access) {
        return switch (access) {
            case WRITE -> "when it is written";
            case CHANGE -> "when its value changes";
            case READ -> "when it is read";
            case READ_OR_WRITE -> "when it is read or written";
        };
    }

    private void apply(Memory memory) {
        old.ifPresent(point -> model.traps().remove(point.id()));
        Watchpoint.Access when = ACCESSES.get(access.getSelectedIndex());
        model.traps().watch(expression.getText().strip(), memory.address(), memory.length(), when);
    }

    private void check() {
        String text = expression.getText().strip();
        chosen = old.filter(point -> textOf(point).equals(text))
                .map(point -> new Memory(point.address(), point.length()));
        if (chosen.isPresent() || text.isEmpty()) {
            form.setProblem(Optional.empty());
            return;
        }
        try {
            chosen = resolve(text);
            form.setProblem(chosen.isPresent() ? Optional.empty() : Optional.of(text + " is not in memory"));
        } catch (ExpressionException mistake) {
            form.setProblem(Optional.of(String.valueOf(mistake.getMessage())));
        }
    }

    private Optional<Memory> resolve(String text) throws ExpressionException {
        DebugInfo debugInfo = game.cartridge().debugInfo();
        Optional<Memory> variable = debugInfo
                .variable(text)
                .map(found -> new Memory(found.address(), found.type().bytes()));
        if (variable.isPresent()) {
            return variable;
        }
        Value value = Expression.parse(text, debugInfo, game.names()).evaluate(view, model.selectedSlot());
        if (value.location().orElse(null) instanceof Location.InMemory place) {
            return Optional.of(new Memory(place.address(), place.type().bytes()));
        }
        boolean address = value.location().isEmpty() && value.number() >= 0 && value.number() <= LAST_ADDRESS;
        return address ? Optional.of(new Memory(value.number(), 1)) : Optional.empty();
    }

    private static String textOf(Watchpoint point) {
        return point.name().isBlank() ? Hex.address(point.address()) : point.name();
    }

    /** A view of a machine at power-on, for evaluating expressions while no game runs. */
    private static DebugView atPowerOn(LoadedGame game) {
        Game unsaved = new Game(game.cartridge(), Optional.empty(), Optional.empty());
        try (Debugger idle = new Debugger(unsaved, game.names().conditions(), () -> FrameInput.NONE, view -> {})) {
            return idle.view();
        }
    }
}
