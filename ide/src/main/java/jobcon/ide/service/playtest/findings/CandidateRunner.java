package jobcon.ide.service.playtest.findings;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import jobcon.ide.service.playtest.findings.Oracle.Verdict;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Snapshot;

/**
 * Tries inputs against an {@link Oracle}, and keeps the last that passed. A run starts from a keyframe of that input,
 * just before the first frame that differs.
 */
final class CandidateRunner {
    private static final int MOST_KEYFRAMES = 128;
    private static final int LEAST_KEYFRAME_INTERVAL = 32;
    /** What it costs to start a run, in frames. */
    private static final int START_COST = 100;
    /** A busy frame costs one more for each this many instructions. */
    private static final int INSTRUCTIONS_PER_FRAME = 2000;

    private final Oracle oracle;
    private final Machine machine;
    private final Snapshot powerOn;
    private final NavigableMap<Integer, Snapshot> keyframes = new TreeMap<>();
    private List<FrameInput> best = List.of();
    private long spent;

    /** The oracle's machine must not have run yet. */
    CandidateRunner(Oracle oracle) {
        this.oracle = oracle;
        machine = oracle.machine();
        powerOn = machine.snapshot();
        keyframes.put(0, powerOn);
    }

    /** The last input that passed, up to the frame in which the event happened. */
    List<FrameInput> best() {
        return best;
    }

    /** The work of all runs so far, in frames. */
    long spent() {
        return spent;
    }

    boolean passes(List<FrameInput> candidate) {
        int shared = 0;
        while (shared < Math.min(best.size(), candidate.size())
                && best.get(shared).equals(candidate.get(shared))) {
            shared++;
        }
        int latest = Math.min(shared, oracle.latestStart(candidate.size()));
        return run(Objects.requireNonNull(keyframes.floorEntry(latest)), candidate);
    }

    boolean passesFromPowerOn(List<FrameInput> candidate) {
        return run(Map.entry(0, powerOn), candidate);
    }

    /** The state of the best input's run before a frame, on a machine of its own. */
    Machine machineBefore(int frame) {
        Machine copy = new Machine(machine.cartridge());
        copy.restore(Objects.requireNonNull(keyframes.floorEntry(frame)).getValue());
        while (copy.frame() < frame) {
            copy.runFrame(best.get(copy.frame()));
        }
        return copy;
    }

    private boolean run(Map.Entry<Integer, Snapshot> start, List<FrameInput> candidate) {
        int interval = Math.max(LEAST_KEYFRAME_INTERVAL, candidate.size() / MOST_KEYFRAMES);
        Map<Integer, Snapshot> taken = new TreeMap<>();
        oracle.start(start.getValue(), candidate.size());
        spent += START_COST;
        int frame = start.getKey();
        Verdict verdict = Verdict.NOT_YET;
        while (verdict == Verdict.NOT_YET && frame < candidate.size()) {
            if (frame > start.getKey() && frame % interval == 0) {
                taken.put(frame, machine.snapshot());
            }
            long instructions = machine.instructions();
            verdict = oracle.runFrame(candidate.get(frame++));
            spent += oracle.frameCost() * (1 + (machine.instructions() - instructions) / INSTRUCTIONS_PER_FRAME);
        }
        if (verdict != Verdict.HAPPENED) {
            return false;
        }
        keyframes.tailMap(start.getKey(), false).clear();
        keyframes.putAll(taken);
        best = List.copyOf(candidate.subList(0, frame));
        return true;
    }
}
