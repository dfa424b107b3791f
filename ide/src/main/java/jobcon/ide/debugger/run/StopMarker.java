package jobcon.ide.debugger.run;

import java.util.Locale;
import java.util.Optional;
import javax.swing.text.JTextComponent;
import jobcon.ide.debugger.BuiltLines;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Panel;
import jobcon.ide.workspace.Place;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Stop;
import org.jspecify.annotations.Nullable;

/** Shows where the game has stopped, once for each stop, and keeps the status bar true. */
final class StopMarker {
    private final Host host;
    private final DebugModel model;
    private final BuiltLines sources;
    private Optional<Stop> marked = Optional.empty();
    private String state = "";
    private @Nullable DebugView seen;
    private boolean editedInPlay;

    StopMarker(Host host, DebugModel model, BuiltLines sources) {
        this.host = host;
        this.model = model;
        this.sources = sources;
    }

    void follow() {
        noteEdits();
        Optional<Stop> stop = model.stop();
        if (stop.isEmpty() && marked.isPresent()) {
            host.showExecution(Optional.empty());
        } else if (stop.isPresent() && !DebugModel.isSame(marked, stop.get())) {
            mark(stop.get());
        }
        marked = stop;
        String now = model.view().map(StopMarker::describe).orElse("");
        if (!now.equals(state)) {
            state = now;
            host.setRunState(now);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A build is known by its very cartridge.
    private void noteEdits() {
        DebugView before = seen;
        seen = model.view().orElse(null);
        editedInPlay = before != null
                && seen != null
                && before.running()
                && seen.frame() >= before.frame()
                && (editedInPlay || seen.cartridge() != before.cartridge());
    }

    /** A half-typed number can fault the game, and its next digit must not land at the fault. */
    private boolean interruptsTyping(Stop stop) {
        return editedInPlay
                && stop.report().isPresent()
                && host.window().getMostRecentFocusOwner() instanceof JTextComponent;
    }

    private void mark(Stop stop) {
        Optional<Place> place = stop.line().flatMap(sources::placeOf);
        if (model.stoppedByEdit() || interruptsTyping(stop)) {
            // The user is typing.
            host.markExecution(place);
            return;
        }
        host.showExecution(place);
        if (place.isEmpty()) {
            host.show(Panel.DISASSEMBLY);
        }
        if (stop.report().isPresent()) {
            host.show(Panel.GAME);
        }
    }

    private static String describe(DebugView view) {
        return view.stop()
                .map(stop -> stop.report()
                        .map(report ->
                                (stop.reason() == Stop.Reason.FAULT ? "Fault" : "Watchdog") + inFrame(report.frame()))
                        .orElse("Stopped" + inFrame(view.frame())))
                .orElse(view.stepping() ? "Stepping" : "Running");
    }

    private static String inFrame(int frame) {
        return String.format(Locale.ROOT, " in frame %,d", frame);
    }
}
