package jobcon.vm.analysis.races;

import java.util.Arrays;
import java.util.function.Consumer;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.InstructionFootprint;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.Machine;
import org.jspecify.annotations.Nullable;

/** A probe that watches every access to variables and work areas, one by one or in batches, for the {@link RaceRules}. */
public final class RaceDetector implements ExecutionProbe {
    private static final InstructionSummary NOT_CODE =
            InstructionSummary.of(Instruction.of(Operation.NOP, OperandSize.BYTE));

    private final InstructionAccesses accesses = new InstructionAccesses();
    private final RaceRules rules;
    private final @Nullable InstructionSummary[] code = new InstructionSummary[MemoryMap.SIZE];
    private Machine machine;
    private DebugPort port;

    /** The instruction between {@link #before} and {@link #after}. */
    private @Nullable InstructionSummary instruction;

    private RaceDetector(Machine machine, Consumer<Race> listener) {
        this.machine = machine;
        port = machine.debugPort();
        rules = new RaceRules(machine, accesses, listener);
    }

    /** Starts to watch a machine, at any moment of its run. Each race is reported as it happens. */
    public static RaceDetector watch(Machine machine, Consumer<Race> listener) {
        RaceDetector detector = new RaceDetector(machine, listener);
        detector.moveTo(machine);
        return detector;
    }

    /** Continues on another machine of the same run, as after a hot swap. */
    void moveTo(Machine next) {
        machine = next;
        port = next.debugPort();
        Arrays.fill(code, null);
        rules.moveTo(next);
        port.attach(this);
        port.traceInBatches(InstructionTrace.Detail.VALUES);
        port.suspendBatches(rules.needsEveryInstruction());
    }

    /** Decides the pending suspicions, once a fault or an exit has stopped the program. */
    public void programStopped() {
        rules.review();
    }

    @Override
    public void before(int address) {
        instruction = summary(address);
        accesses.clear();
        rules.begin(address, machine.frame(), machine.cycle());
        rules.reviewBefore(instruction.operation());
        port.suspendBatches(rules.needsEveryInstruction());
    }

    @Override
    public void reads(int address, int length) {
        accesses.read(address);
        if (address >= MemoryMap.IO) {
            rules.readRegister(address);
            return;
        }
        for (int at = address; at < Math.min(address + length, MemoryMap.IO); at++) {
            if (rules.isTracked(at)) {
                rules.read(at, machine.peek(at));
            }
        }
    }

    @Override
    public void writes(int address, int length) {
        accesses.write(address, length);
        for (int at = address; at < address + length; at++) {
            if (rules.isTracked(at)) {
                accesses.overwrite(at, machine.peek(at));
            }
        }
    }

    @Override
    public void after() {
        InstructionSummary done = instruction;
        instruction = null;
        if (done != null && done.operation().group() == Operation.Group.JOBS) {
            rules.jobInstructionEnded(done);
        } else if (done != null) {
            accesses.resultIsIn(machine);
            rules.ended(done);
        }
    }

    @Override
    public void ran(InstructionTrace batch) {
        int frame = machine.frame();
        for (int i = 0, size = batch.size(); i < size; i++) {
            InstructionSummary done = summary(batch.pc(i));
            if (done.accessesMemory()) {
                rules.begin(batch.pc(i), frame, batch.cycle(i));
                replayAccesses(done, batch, i);
                rules.ended(done);
            } else {
                rules.movedRegisters(done);
            }
        }
    }

    @Override
    public void turnBegins(int slot) {
        rules.turnBegins(slot);
    }

    @Override
    public void turnEnded(int slot) {
        rules.turnEnded(slot);
    }

    @Override
    public void jobBecomes(int slot, int kind) {
        rules.jobBecomes(slot);
    }

    @Override
    public void jobStarted(int slot) {
        rules.jobStarted(slot, instruction != null);
    }

    @Override
    public void jobEnds(int slot) {
        rules.jobEnds(slot);
    }

    @Override
    public void wasReset() {
        instruction = null;
        rules.wasReset();
    }

    private InstructionSummary summary(int address) {
        InstructionSummary summary = code[address];
        if (summary == null) {
            summary = port.instructionAt(address)
                    .map(decoded -> InstructionSummary.of(decoded.instruction()))
                    .orElse(NOT_CODE);
            code[address] = summary;
        }
        return summary;
    }

    /** Does for an instruction of a batch what {@link #reads} and {@link #writes} do for any other. */
    private void replayAccesses(InstructionSummary done, InstructionTrace batch, int i) {
        accesses.clear();
        InstructionFootprint bytes = done.footprint();
        if (bytes.popped() > 0) {
            // A ret may first leave a system proc, and change stacks.
            int top = done.operation() == Operation.RET ? batch.sp(i + 1) - bytes.popped() : batch.sp(i);
            replayRead(top, bytes.popped(), batch.topOfStack(i));
        }
        if (bytes.secondRead() > 0) {
            replayRead(batch.address(i, 1), bytes.secondRead(), batch.wordBefore(i, 1));
        }
        if (bytes.firstRead() > 0) {
            replayRead(batch.address(i, 0), bytes.firstRead(), batch.wordBefore(i, 0));
        }
        if (bytes.firstWritten() > 0) {
            accesses.writeWord(batch.address(i, 0), bytes.firstWritten(), batch.wordBefore(i, 0), batch.wordAfter(i));
        } else if (bytes.pushed() > 0) {
            int pushed = bytes.pushed();
            accesses.writeWord(batch.sp(i) - pushed, pushed, batch.belowStack(i, pushed), batch.topOfStack(i + 1));
        }
    }

    private void replayRead(int address, int length, int word) {
        accesses.read(address);
        if (rules.isTracked(address)) {
            rules.read(address, word & 0xFF);
        }
        if (length > 1 && rules.isTracked(address + 1)) {
            rules.read(address + 1, word >> 8);
        }
    }
}
