package jobcon.ide.debugger.who;

import java.util.Optional;
import jobcon.ide.debugger.BuiltLines;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.kit.IdeServices;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.vm.debug.Stop;
import jobcon.vm.history.Divergence;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.writes.Author;
import jobcon.vm.history.writes.Finding;
import org.jspecify.annotations.Nullable;

/** Seeks the game to the moment of a search result, and opens its line in the editor. */
final class Visits {
    private final IdeServices host;
    private final DebugModel model;
    private final BuiltLines sources;
    private @Nullable Finding underWay;
    private Optional<Stop> left = Optional.empty();

    Visits(IdeServices host, Debuggee debuggee) {
        this.host = host;
        model = debuggee.model();
        sources = debuggee.lines();
        model.onChange(this::arrive);
    }

    void goTo(RecordedRun searched, Finding finding) {
        model.withPast(past -> {
            if (Divergence.agreeUpTo(searched, past, finding.moment())) {
                underWay = finding;
                left = model.stop();
                model.goTo(finding.moment());
            } else {
                host.notice("That moment is no longer part of this run. Ask again.");
            }
        });
    }

    /** The stop shows the instruction, which may be deep in the library; the row names the user's own line. */
    private void arrive() {
        Finding finding = underWay;
        Optional<Stop> stop = model.stop().filter(newest -> !DebugModel.isSame(left, newest));
        if (finding == null || stop.isEmpty()) {
            return;
        }
        underWay = null;
        if (finding.author() instanceof Author.Instruction author
                && model.view().orElseThrow().now().equals(finding.moment())) {
            Optional<SourceLine> line = author.ownLine();
            if (!line.equals(stop.get().line())) {
                line.flatMap(sources::placeOf).ifPresent(host::goTo);
            }
        }
    }
}
