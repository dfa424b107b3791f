package jobcon.ide.debugger.timeline;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.analysis.profile.CycleProfile;
import jobcon.vm.analysis.profile.FrameLoadSeries;
import jobcon.vm.analysis.profile.FrameRange;
import jobcon.vm.analysis.profile.FrameSlice;
import jobcon.vm.analysis.profile.IncrementalProfiler;
import jobcon.vm.analysis.profile.ProfileEntry;

/**
 * The profiler's result so far, for one {@link ProfileRequest}.
 *
 * @param finished the frames that {@code loads} will cover when complete
 * @param profiled the frames of {@code costs}, which took {@code busy} cycles in all
 * @param neverRun empty unless requested and the whole run has been profiled
 */
record ProfileResult(
        ProfileRequest question,
        FrameRange finished,
        FrameLoadSeries loads,
        List<FrameSlice> slices,
        FrameRange profiled,
        long busy,
        List<ProfileEntry> costs,
        Optional<Set<CycleProfile.Line>> neverRun) {
    static ProfileResult to(ProfileRequest question, IncrementalProfiler timeline) {
        Cartridge cartridge = question.game().cartridge();
        CycleProfile profile = question.range().map(timeline::profile).orElseGet(timeline::profile);
        Optional<Set<CycleProfile.Line>> neverRun = Optional.empty();
        if (question.neverRun() && timeline.isUpToDate()) {
            CycleProfile whole = question.range().isEmpty() ? profile : timeline.profile();
            neverRun = Optional.of(whole.neverRun(cartridge.debugInfo()));
        }
        return new ProfileResult(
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
