package jobcon.vm.analysis.writes;

import java.util.BitSet;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/** Finds the frames in which a range of bytes may be written. Only those need the much slower {@link MemoryWriteProbe}. */
final class WriteScanner implements ExecutionProbe {
    private final Replayer replay;
    private final ChangeQuery.Writes query;
    private boolean written;

    WriteScanner(RecordedRun past, ChangeQuery.Writes query) {
        replay = new Replayer(past);
        this.query = query;
        replay.observe(this::attachTo);
    }

    /** Bit 0 of the result is the keyframe's frame. There may be no intervention before {@code until}. */
    BitSet scan(Keyframe from, Moment until) {
        replay.jumpTo(from);
        BitSet frames = new BitSet();
        while (replay.now().isBefore(until)) {
            int frame = replay.now().frame();
            written = false;
            replay.runWithoutInterventionsTo(Moment.before(frame + 1).min(until));
            if (written) {
                frames.set(frame - from.moment().frame());
            }
        }
        return frames;
    }

    @Override
    public void writes(int address, int length) {
        written = true;
    }

    @Override
    public void wasReset() {
        written = true;
    }

    /** A {@code yield} writes only to the jobs' stacks and their saved stack pointers. */
    @Override
    public boolean seesTurns() {
        int end = query.address() + query.length();
        return end > Math.min(JobSlots.stack(0), JobSlots.savedSp(0))
                && query.address() < Math.max(JobSlots.stack(JobSlots.COUNT), JobSlots.savedSp(JobSlots.COUNT));
    }

    private void attachTo(Machine machine) {
        machine.debugPort().attach(this);
        machine.debugPort().watchWrites(query.address(), query.length());
    }
}
