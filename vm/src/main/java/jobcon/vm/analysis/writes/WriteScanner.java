package jobcon.vm.analysis.writes;

import java.util.Arrays;
import java.util.BitSet;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.ExecutionProbe;
import jobcon.vm.core.InstructionFootprint;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.Machine;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;
import org.jspecify.annotations.Nullable;

/** Finds the frames in which a range of bytes may be written. Only those need the much slower {@link MemoryWriteProbe}. */
final class WriteScanner implements ExecutionProbe {
    private final Replayer replay;
    private final int start;
    private final int end;
    private final @Nullable InstructionFootprint[] footprints = new InstructionFootprint[MemoryMap.SIZE];
    private boolean written;

    WriteScanner(RecordedRun past, ChangeQuery.Writes query) {
        replay = new Replayer(past);
        start = query.address();
        end = start + query.length();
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
        written |= overlaps(address, length);
    }

    @Override
    public void wasReset() {
        written = true;
    }

    @Override
    public void ran(InstructionTrace batch) {
        for (int i = 0, size = batch.size(); i < size && !written; i++) {
            InstructionFootprint bytes = footprints[batch.pc(i)];
            if (bytes == null) {
                bytes = classify(batch, batch.pc(i));
            }
            writes(batch.address(i, 0), bytes.firstWritten());
            writes(batch.sp(i) - bytes.pushed(), bytes.pushed());
        }
    }

    private void attachTo(Machine machine) {
        Arrays.fill(footprints, null);
        machine.debugPort().attach(this);
        machine.debugPort().traceInBatches(InstructionTrace.Detail.ADDRESSES);
    }

    /** Also drops an instruction that can never write the range from later batches. */
    private InstructionFootprint classify(InstructionTrace batch, int pc) {
        Instruction instruction =
                replay.machine().debugPort().instructionAt(pc).orElseThrow().instruction();
        InstructionFootprint bytes = InstructionFootprint.of(instruction);
        footprints[pc] = bytes;
        if (bytes.pushed() == 0
                && (bytes.firstWritten() == 0
                        || !mayReach(instruction.operands().get(0), bytes.firstWritten()))) {
            batch.ignore(pc);
        }
        return bytes;
    }

    private boolean mayReach(Operand operand, int length) {
        if (operand instanceof Operand.Memory memory && memory.index() == null) {
            return switch (memory.base()) {
                case ABSOLUTE -> overlaps(memory.offset(), length);
                case ME -> overlaps(MemoryMap.WORK_AREAS, MemoryMap.JOB_STACKS - MemoryMap.WORK_AREAS);
                case SPR -> overlaps(MemoryMap.SPRITES, MemoryMap.SPRITE_COUNT * MemoryMap.SPRITE_SIZE);
                default -> true;
            };
        }
        return true;
    }

    private boolean overlaps(int address, int length) {
        return address < end && address + length > start && length > 0;
    }
}
