package jobcon.ide.debugger.timeline;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.history.timeline.Cost;
import jobcon.vm.history.timeline.Frames;
import jobcon.vm.history.timeline.Loads;
import jobcon.vm.history.timeline.Profile;
import jobcon.vm.history.timeline.Slice;
import jobcon.vm.history.timeline.Timeline;

/**
 * The profiler's result so far, for one {@link Question}.
 *
 * @param finished the frames that {@code loads} will cover when complete
 * @param profiled the frames of {@code costs}, which took {@code busy} cycles in all
 * @param neverRun empty unless requested and the whole run has been profiled
 */
record Answer(
        Question question,
        Frames finished,
        Loads loads,
        List<Slice> slices,
        Frames profiled,
        long busy,
        List<Cost> costs,
        Optional<Set<Profile.Line>> neverRun) {
    static Answer to(Question question, Timeline timeline) {
        Cartridge cartridge = question.game().cartridge();
        Profile profile = question.range().map(timeline::profile).orElseGet(timeline::profile);
        Optional<Set<Profile.Line>> neverRun = Optional.empty();
        if (question.neverRun() && timeline.isUpToDate()) {
            Profile whole = question.range().isEmpty() ? profile : timeline.profile();
            neverRun = Optional.of(whole.neverRun(cartridge.debugInfo()));
        }
        return new Answer(
                question,
                timeline.finished(),
                timeline.loads(),
                timeline.slices(question.frame()),
                profile.frames(),
                profile.busy(),
                question.grouping().costs(profile, cartridge),
                neverRun);
    }

    boolean complete() {
        return loads.frames().equals(finished);
    }

    DebugInfo debugInfo() {
        return question.game().cartridge().debugInfo();
    }
}
