package jobcon.fuzz;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.dis.CodeListing;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.service.debug.expression.Expression;
import jobcon.ide.service.debug.expression.Names;
import jobcon.spec.cart.ByteWriter;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.CartridgeFormat;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.Variable;
import jobcon.spec.machine.Slots;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FrameInput;
import jobcon.vm.debug.Back;
import jobcon.vm.debug.Breakpoint;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Site;
import jobcon.vm.debug.Step;
import jobcon.vm.engine.Game;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.races.RaceSearch;
import jobcon.vm.history.timeline.Profile;
import jobcon.vm.history.timeline.Timeline;

/** The debug section of a good program. One that is read is used by the debugger, a fault report and the disassembler. */
public final class DebugTarget {
    private static final byte[] STRIPPED = CartridgeFormat.encode(Games.SMALL.stripped());
    private static final byte[] OPENING = {'D', 'B', 'U', 'G', 0};
    private static final FrameInput COIN = new FrameInput(0, 0, true, 0, false);

    private DebugTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        byte[] file = new ByteWriter().raw(STRIPPED).raw(OPENING).blob(input).toArray();
        CartridgeTarget.read(Checksums.repaired(file)).ifPresent(cartridge -> {
            debug(cartridge);
            new CodeListing(cartridge, List.of()).lines();
            Games.disassemble(cartridge);
        });
    }

    static List<byte[]> seeds() {
        byte[] whole = CartridgeFormat.encode(Games.SMALL);
        return List.of(Arrays.copyOfRange(whole, STRIPPED.length + OPENING.length + Integer.BYTES, whole.length));
    }

    private static void debug(Cartridge cartridge) {
        DebugInfo info = cartridge.debugInfo();
        Game game = new Game(cartridge, Optional.empty(), Optional.empty());
        Debugger debugger = new Debugger(game, Names.NONE.conditions(), () -> COIN, view -> {});
        debugger.pause();
        info.spans().stream()
                .map(span -> span.origins().get(0))
                .findFirst()
                .map(line -> new Breakpoint(1, new Site.Line(line.file(), line.line()), "me.life == 0", 0, "spark"))
                .ifPresent(point -> debugger.setBreakpoints(List.of(point)));
        debugger.step(Step.INTO);
        debugger.step(Step.OVER);
        debugger.resume();
        debugger.play(1);
        debugger.resume();
        debugger.play(1);
        debugger.machine().fault().ifPresent(FaultReport::text);
        debugger.stepBack(Back.LINE);
        DebugView view = debugger.view();
        info.variables().forEach(variable -> show(variable, variable.name(), view));
        info.kinds().forEach(kind -> kind.fields().forEach(field -> show(field, "me." + field.name(), view)));
        study(debugger.past(), cartridge);
    }

    private static void show(Variable variable, String expression, DebugView view) {
        Entry.Field field = Entry.Field.of(variable, 0);
        field.members();
        field.innermost(field.address() + field.type().bytes() - 1);
        try {
            Expression.parse(expression, view.cartridge().debugInfo(), Names.NONE)
                    .evaluate(view, Slots.NONE);
        } catch (ExpressionException refused) {
            // The debugger shows this in place of the value.
        }
    }

    private static void study(RecordedRun past, Cartridge cartridge) {
        Timeline timeline = new Timeline(past);
        timeline.advance();
        Profile profile = timeline.profile();
        profile.byKind(cartridge);
        profile.byProc(cartridge.debugInfo());
        profile.byLine(cartridge.debugInfo());
        profile.neverRun(cartridge.debugInfo());
        new RaceSearch().advance(past, 2);
    }
}
