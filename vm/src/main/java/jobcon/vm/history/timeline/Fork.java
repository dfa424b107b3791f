package jobcon.vm.history.timeline;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.replay.Recording;

/** Finds where two pasts part. The machine is deterministic, so only what comes from outside needs comparing. */
final class Fork {
    private Fork() {}

    /** Every frame before this one is finished in both, and the same. It is 0 for unrelated runs. */
    static int between(RecordedRun older, RecordedRun newer) {
        if (!older.keyframeFor(newer.start()).equals(newer.keyframeFor(newer.start()))) {
            return 0;
        }
        Moment start = newer.start();
        int input = firstDifference(inputSince(start, older), inputSince(start, newer), Recording.Change::frame);
        int edit = firstDifference(
                interventionsSince(start, older),
                interventionsSince(start, newer),
                each -> each.moment().frame());
        return Math.min(
                Math.min(input, edit), Math.min(older.end().frame(), newer.end().frame()));
    }

    /** A very long run forgets its first input, which is no difference. */
    private static List<Recording.Change> inputSince(Moment start, RecordedRun past) {
        Recording input = past.input();
        Recording.Change held = new Recording.Change(start.frame(), input.at(start.frame()));
        return Stream.concat(Stream.of(held), input.changes().stream().filter(each -> each.frame() > start.frame()))
                .toList();
    }

    private static List<Keyframe> interventionsSince(Moment start, RecordedRun past) {
        return past.interventions().stream()
                .filter(each -> start.isBefore(each.moment()))
                .toList();
    }

    private static <T> int firstDifference(List<T> one, List<T> other, ToIntFunction<T> frame) {
        int index = 0;
        while (index < one.size() && index < other.size() && one.get(index).equals(other.get(index))) {
            index++;
        }
        return Math.min(
                index < one.size() ? frame.applyAsInt(one.get(index)) : Integer.MAX_VALUE,
                index < other.size() ? frame.applyAsInt(other.get(index)) : Integer.MAX_VALUE);
    }
}
