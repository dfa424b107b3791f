package jobcon.vm.history.writes;

import java.util.List;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.replay.Recording;

/** Tells whether an answer still holds, when the run may have taken another course since it was found. */
public final class Pasts {
    private Pasts() {}

    /** Whether the newer past has the moment, and came to it in the same way. */
    public static boolean agreeUpTo(RecordedRun older, RecordedRun newer, Moment moment) {
        return newer.clamp(moment).equals(moment)
                && older.keyframeFor(moment)
                        .cartridge()
                        .equals(newer.keyframeFor(moment).cartridge())
                && older.input().savedData().equals(newer.input().savedData())
                && input(older, moment).equals(input(newer, moment))
                && interventions(older, newer.start(), moment).equals(interventions(newer, newer.start(), moment));
    }

    private static List<Recording.Change> input(RecordedRun past, Moment moment) {
        return past.input().changes().stream()
                .filter(change -> change.frame() < moment.framesBegun())
                .toList();
    }

    private static List<Keyframe> interventions(RecordedRun past, Moment after, Moment upTo) {
        return past.interventions().stream()
                .filter(edit -> after.isBefore(edit.moment()) && !upTo.isBefore(edit.moment()))
                .toList();
    }
}
