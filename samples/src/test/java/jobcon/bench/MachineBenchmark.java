package jobcon.bench;

import jobcon.vm.av.Renderer;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

@State(Scope.Thread)
public class MachineBenchmark {
    private final Machine busy = Workloads.machine("busy.asm");
    private final Renderer picture = new Renderer(Workloads.runToExit(Workloads.machine("picture.asm")));

    @Benchmark
    public void busyFrame() {
        if (busy.runFrame(FrameInput.NONE) != Outcome.FRAME_DONE) {
            throw new IllegalStateException(busy.fault().orElseThrow().text());
        }
    }

    @Benchmark
    public int[] picture() {
        return picture.render();
    }
}
