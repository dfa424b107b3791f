package jobcon.ide.service.playtest.findings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.vm.analysis.bounds.BoundsViolation;
import jobcon.vm.analysis.races.Race;
import jobcon.vm.core.FaultCause;
import jobcon.vm.core.FaultReport;
import jobcon.vm.core.FaultReport.CallFrame;
import jobcon.vm.core.SourcePaths;
import jobcon.vm.engine.Moment;

/**
 * What a detector saw in one run. It becomes a {@link Finding} once a run from power-on has shown it too.
 *
 * @param key the cause and the place, which are equal for two sightings of one bug
 * @param message one line, without the place
 * @param line the innermost line of the user's own source; empty if there is none
 * @param moment just before the guilty instruction
 * @param frames how many frames a run needs to report this
 * @param evidence what the detector reported
 */
public record Sighting(
        FindingKind kind,
        String key,
        String message,
        Optional<SourceLine> line,
        Moment moment,
        int frames,
        Evidence evidence) {

    /**
     * @param callStack innermost first; empty for a race
     * @param firstFrame the frame of the earliest event that the report mentions
     * @param hang whether the program was stuck in a loop, so that the line is only one of many
     * @param report the whole report, in which each line ends with a line feed
     */
    record Evidence(List<CallFrame> callStack, int firstFrame, boolean hang, Function<SourcePaths, String> report) {}

    static Sighting of(FaultReport fault) {
        FindingKind kind = switch (fault.cause()) {
            case WATCHDOG -> FindingKind.WATCHDOG;
            case CHECK_FAILED -> FindingKind.CHECK;
            default -> FindingKind.FAULT;
        };
        Optional<SourceLine> line = ownLine(fault.callStack());
        // A wild jump has no line, and may end at any address.
        String place = line.map(SourcePaths.AS_RECORDED::locate)
                .orElseGet(() -> fault.callStack().get(0).address() < MemoryMap.ROM
                        ? "kind " + fault.job().map(FaultReport.Job::kind).orElse(-1)
                        : Hex.address(fault.callStack().get(0).address()));
        boolean hang = kind == FindingKind.WATCHDOG || fault.cause() == FaultCause.STUCK_JOB;
        return new Sighting(
                kind,
                fault.cause() + " " + place,
                fault.headline(),
                line,
                hang ? Moment.before(fault.frame()) : new Moment(fault.frame(), fault.cycle()),
                fault.frame() + 1,
                new Evidence(fault.callStack(), fault.frame(), hang, fault::text));
    }

    static Sighting of(BoundsViolation violation) {
        int frame = violation.moment().frame();
        String place = violation
                .line()
                .map(SourcePaths.AS_RECORDED::locate)
                .orElseGet(() -> Hex.address(violation.site().address()));
        return new Sighting(
                FindingKind.BOUNDS,
                "bounds " + place,
                "out of bounds: " + violation.message(),
                violation.line(),
                violation.moment(),
                frame + 1,
                new Evidence(violation.callStack(), frame, false, violation::text));
    }

    /** @param frame the frame in which the race was reported, which may be later than its write */
    static Sighting of(Race race, int frame) {
        Moment write = race.write().moment();
        int firstFrame =
                race.notes().stream().mapToInt(note -> note.moment().frame()).reduce(write.frame(), Math::min);
        return new Sighting(
                FindingKind.RACE,
                race.pair().stream().map(Object::toString).sorted().collect(Collectors.joining(" ", "race ", "")),
                race.pattern().code() + ": " + race.write().text(),
                race.write().line(),
                write,
                frame + 1,
                new Evidence(List.of(), firstFrame, false, race::text));
    }

    /** @param cause the end of the message, which says what took the time */
    static Sighting overrun(String place, Moment moment, List<CallFrame> callStack, String cause) {
        Optional<SourceLine> line = ownLine(callStack);
        String message = "overrun: in frame " + moment.frame() + ", the program never got to wait" + cause;
        Function<SourcePaths, String> report = paths -> line.map(paths::locate)
                        .orElseGet(() -> Hex.address(callStack.get(0).address()))
                + ": warning: " + message + "\n" + FaultReport.describeCalls(callStack, paths);
        return new Sighting(
                FindingKind.OVERRUN,
                "overrun " + place,
                message,
                line,
                moment,
                moment.frame() + 1,
                new Evidence(callStack, moment.frame(), false, report));
    }

    Sighting withKey(String other) {
        return new Sighting(kind, other, message, line, moment, frames, evidence);
    }

    private static Optional<SourceLine> ownLine(List<CallFrame> callStack) {
        return callStack.stream().flatMap(call -> call.ownLine().stream()).findFirst();
    }
}
