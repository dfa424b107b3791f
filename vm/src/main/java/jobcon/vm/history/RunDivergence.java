package jobcon.vm.history;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.vm.engine.Moment;
import jobcon.vm.replay.InputRecording;

/**
 * Finds where two recorded runs diverge. The machine is deterministic, so only the starting state, the input and the
 * interventions need comparing.
 */
public final class RunDivergence {
    private static final Moment NEVER = Moment.before(Integer.MAX_VALUE);

    private RunDivergence() {}

    /**
     * The earliest moment at which the two runs may be in different states: {@link Moment#POWER_ON} for unrelated runs.
     * The end of a run is not a difference, so the result may lie past either end.
     */
    public static Moment between(RecordedRun older, RecordedRun newer) {
        Moment start = newer.start();
        if (!older.keyframeFor(start).equals(newer.keyframeFor(start))
                || !older.input().savedData().equals(newer.input().savedData())) {
            return Moment.POWER_ON;
        }
        // A very long run discards its oldest input, which is not a difference.
        int from = Math.max(firstInputFrame(older), firstInputFrame(newer));
        Moment input = firstMismatch(
                inputSince(from, older), inputSince(from, newer), change -> new Moment(change.frame(), 0));
        return input.min(
                firstMismatch(interventionsAfter(start, older), interventionsAfter(start, newer), Keyframe::moment));
    }

    /** Whether the newer run contains a moment of the older run, and reached that moment in the same way. */
    public static boolean agreeUpTo(RecordedRun older, RecordedRun newer, Moment moment) {
        return newer.clamp(moment).equals(moment) && moment.isBefore(between(older, newer));
    }

    private static int firstInputFrame(RecordedRun run) {
        return run.inputIsWhole() ? 0 : run.input().changes().get(0).frame();
    }

    private static List<InputRecording.Change> inputSince(int frame, RecordedRun run) {
        InputRecording input = run.input();
        return Stream.concat(
                        Stream.of(new InputRecording.Change(frame, input.at(frame))),
                        input.changes().stream().filter(change -> change.frame() > frame))
                .toList();
    }

    private static List<Keyframe> interventionsAfter(Moment moment, RecordedRun run) {
        List<Keyframe> all = run.interventions();
        return all.subList(RecordedRun.countUpTo(all, moment), all.size());
    }

    private static <T> Moment firstMismatch(List<T> one, List<T> other, Function<T, Moment> momentOf) {
        int index = 0;
        while (index < one.size() && index < other.size() && one.get(index).equals(other.get(index))) {
            index++;
        }
        Moment first = index < one.size() ? momentOf.apply(one.get(index)) : NEVER;
        return index < other.size() ? first.min(momentOf.apply(other.get(index))) : first;
    }
}
