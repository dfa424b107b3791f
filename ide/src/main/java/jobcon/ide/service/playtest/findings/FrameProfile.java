package jobcon.ide.service.playtest.findings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MachineTiming;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.FaultReport.CallFrame;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.engine.Moment;

/**
 * Samples the call stack through one frame, to find the code that took its time. The instruction at which an overrun or
 * a hang is noticed is a matter of chance, so it cannot identify the bug.
 */
final class FrameProfile {
    /** A prime, so that the samples do not keep step with a short loop. */
    private static final int SAMPLE_CYCLES = 97;

    private final List<Sample> samples = new ArrayList<>();

    /** @param calls innermost first, from the innermost of the user's own */
    private record Sample(List<CallFrame> calls, Moment moment, int cycles) {
        /** Depth 0 is the outermost. */
        CallFrame at(int depth) {
            return calls.get(calls.size() - 1 - depth);
        }
    }

    /** The samples that share their callers down to a depth. */
    private record Hotspot(List<Sample> samples, int depth) {
        String block() {
            return samples.get(0).at(depth).block();
        }
    }

    /** Runs the machine's next frame. */
    FrameProfile(Machine machine, FrameInput input) {
        DebugPort port = machine.debugPort();
        List<CallFrame> calls = port.callStack();
        Moment moment = new Moment(machine.frame(), 0);
        Outcome outcome = machine.runTo(input, 0);
        while (outcome == Outcome.PAUSED) {
            int cycles = machine.cycle() - moment.cycle();
            if (cycles >= SAMPLE_CYCLES || isBlockMove(port.operationAt(machine.pc()))) {
                add(calls, moment, cycles);
                calls = port.callStack();
                moment = Moment.of(machine);
            }
            outcome = machine.step(input);
        }
        add(calls, moment, MachineTiming.CYCLES_PER_FRAME - moment.cycle());
    }

    /** The block that holds the loop in which the frame was spent. */
    String loopingBlock() {
        return descend(busiestRoot(), 1).block();
    }

    /** Blames the deepest block that took at least half of the frame, or else the busiest job. */
    Sighting overrun() {
        Hotspot root = busiestRoot();
        Hotspot hotspot = descend(root, 0.5);
        Sample sample = heaviest(
                        hotspot.samples(), each -> each.at(hotspot.depth()).address())
                .get(0);
        int percent = Math.round(100f * cycles(hotspot.samples()) / MachineTiming.CYCLES_PER_FRAME);
        String cause = hotspot.block().isEmpty() ? "" : "; " + hotspot.block() + " took about " + percent + "% of it";
        boolean shared = cycles(root.samples()) * 2 < MachineTiming.CYCLES_PER_FRAME;
        List<CallFrame> calls = sample.calls();
        return Sighting.overrun(
                shared ? "in many blocks" : "in " + hotspot.block(),
                sample.moment(),
                calls.subList(calls.size() - 1 - hotspot.depth(), calls.size()),
                cause);
    }

    private void add(List<CallFrame> calls, Moment moment, int cycles) {
        int own = 0;
        while (own < calls.size() - 1 && calls.get(own).ownLine().isEmpty()) {
            own++;
        }
        samples.add(new Sample(calls.subList(own, calls.size()), moment, cycles));
    }

    private Hotspot busiestRoot() {
        return new Hotspot(heaviest(samples, sample -> sample.at(0).block()), 0);
    }

    /** Follows the calls that took at least a share of a hotspot's cycles. */
    private static Hotspot descend(Hotspot root, double share) {
        Hotspot hotspot = root;
        while (true) {
            int deeper = hotspot.depth() + 1;
            List<Sample> inCallee = heaviest(
                    hotspot.samples().stream()
                            .filter(sample -> sample.calls().size() > deeper)
                            .toList(),
                    sample -> sample.at(deeper).block());
            if (inCallee.isEmpty() || cycles(inCallee) < share * cycles(root.samples())) {
                return hotspot;
            }
            hotspot = new Hotspot(inCallee, deeper);
        }
    }

    /** The group of samples with the most cycles; of equal groups, the earliest. */
    private static List<Sample> heaviest(List<Sample> samples, Function<Sample, Object> group) {
        return samples.stream()
                .collect(Collectors.groupingBy(group, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(FrameProfile::cycles))
                .orElse(List.of());
    }

    private static int cycles(List<Sample> samples) {
        return samples.stream().mapToInt(Sample::cycles).sum();
    }

    private static boolean isBlockMove(Operation operation) {
        return operation == Operation.COPY || operation == Operation.FILL || operation == Operation.LOAD;
    }
}
