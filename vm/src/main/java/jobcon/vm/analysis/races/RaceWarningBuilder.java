package jobcon.vm.analysis.races;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.analysis.races.Race.Event;
import jobcon.vm.analysis.races.Race.Pattern;
import jobcon.vm.analysis.races.RaceSymbolizer.Name;
import jobcon.vm.engine.Moment;
import org.jspecify.annotations.Nullable;

/** Builds and reports a {@link Race}, once for each pair of lines, unless the variable is declared {@code racy}. */
final class RaceWarningBuilder {
    private final Consumer<Race> listener;
    private final Set<Set<RaceLineKey>> told = new HashSet<>();
    private final Map<Integer, RaceLineKey> culprits = new HashMap<>();
    private final Map<Integer, Name> variables = new HashMap<>();
    private final Map<Field, Name> fields = new HashMap<>();
    private RaceSymbolizer naming = new RaceSymbolizer(DebugInfo.NONE);

    private record Field(int kind, int offset) {}

    RaceWarningBuilder(Consumer<Race> listener) {
        this.listener = listener;
    }

    void use(DebugInfo info) {
        naming = new RaceSymbolizer(info);
        culprits.clear();
        variables.clear();
        fields.clear();
    }

    Name variable(int address) {
        return variables.computeIfAbsent(address, naming::variable);
    }

    /** A byte in the work area of a kind of job. */
    Name field(int kind, int offset) {
        return fields.computeIfAbsent(new Field(kind, offset), key -> naming.field(kind, offset));
    }

    void lostUpdate(Name name, ExecutedInstruction read, ExecutedInstruction change, ExecutedInstruction write) {
        Set<RaceLineKey> pair = pair(write, change);
        if (isNew(name, pair)) {
            report(
                    Pattern.LOST_UPDATE,
                    name,
                    event(write, "overwrites " + name.text() + ", and loses a change by " + naming.actor(change)),
                    List.of(event(read, "read it here, and then gave way"), event(change, "changed it here")),
                    pair);
        }
    }

    void lostMessage(Name name, ExecutedInstruction first, ExecutedInstruction write) {
        Set<RaceLineKey> pair = pair(write, first);
        if (isNew(name, pair)) {
            String deed =
                    "overwrites " + name.text() + " before anything has read what " + naming.actor(first) + " wrote";
            report(Pattern.LOST_MESSAGE, name, event(write, deed), List.of(event(first, "wrote it here")), pair);
        }
    }

    /**
     * @param meant the job that the write was for; null if the slot never had one
     * @param found the job that has the slot now
     */
    void staleJob(
            Name name, int slot, @Nullable JobLifetime meant, @Nullable JobLifetime found, ExecutedInstruction write) {
        ExecutedInstruction end = meant == null ? null : meant.end;
        Set<RaceLineKey> pair = pair(write, end == null ? write : end);
        if (!isNew(name, pair)) {
            return;
        }
        List<Event> notes = new ArrayList<>();
        if (meant != null && end != null) {
            notes.add(event(
                    end, end.isBy(meant) ? "ended here" : "killed " + naming.job(meant.kind, meant.slot) + " here"));
        }
        if (found != null && found.start != null) {
            notes.add(event(found.start, "spawned " + naming.job(found.kind, found.slot) + " here"));
        }
        String gone = meant == null ? "" : naming.job(meant.kind, meant.slot) + " has ended and ";
        String now =
                found == null ? "slot " + slot + " is free" : naming.job(found.kind, found.slot) + " has its place";
        report(Pattern.STALE_JOB, name, event(write, "writes " + name.text() + ", but " + gone + now), notes, pair);
    }

    private boolean isNew(Name name, Set<RaceLineKey> pair) {
        return !name.racy() && told.add(pair);
    }

    private Set<RaceLineKey> pair(ExecutedInstruction one, ExecutedInstruction other) {
        return Set.copyOf(List.of(culprit(one), culprit(other)));
    }

    private RaceLineKey culprit(ExecutedInstruction act) {
        return culprits.computeIfAbsent(act.pc(), naming::lineKey);
    }

    private void report(Pattern pattern, Name name, Event write, List<Event> notes, Set<RaceLineKey> pair) {
        listener.accept(new Race(pattern, name.text(), write, notes, pair));
    }

    private Event event(ExecutedInstruction act, String deed) {
        String text = "in frame " + act.frame() + ", " + naming.actor(act) + " " + deed;
        return new Event(text, naming.line(act.pc()), act.pc(), new Moment(act.frame(), act.cycle()));
    }
}
