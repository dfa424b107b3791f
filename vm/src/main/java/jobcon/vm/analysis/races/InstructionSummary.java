package jobcon.vm.analysis.races;

import java.util.List;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.vm.analysis.races.ByteAccessHistory.Store;
import jobcon.vm.analysis.races.ReferenceFlow.Place;
import jobcon.vm.core.InstructionFootprint;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link RaceDetector} needs to know about an instruction, worked out once.
 *
 * @param firstTarget where the address of a write to the first operand comes from; null if there is no such operand
 * @param zeroStore the classification of a write of zero
 * @param otherStore the classification of any other write
 */
record InstructionSummary(
        Operation operation,
        InstructionFootprint footprint,
        boolean accessesMemory,
        ReferenceFlow flow,
        @Nullable Place firstTarget,
        @Nullable Place secondTarget,
        Store zeroStore,
        Store otherStore) {
    static InstructionSummary of(Instruction instruction) {
        Operation operation = instruction.operation();
        List<Operand> operands = instruction.operands();
        boolean move = operation.group() == Operation.Group.MOVE;
        boolean constant = operands.size() > 1 && operands.get(1) instanceof Operand.Value;
        InstructionFootprint footprint = InstructionFootprint.of(instruction);
        ReferenceFlow flow = ReferenceFlow.of(instruction);
        return new InstructionSummary(
                operation,
                footprint,
                !footprint.isEmpty(),
                flow,
                target(instruction, 0),
                target(instruction, 1),
                new Store(constant, false, true),
                new Store(constant, move || operation == Operation.OR, move && constant));
    }

    private static @Nullable Place target(Instruction instruction, int index) {
        if (index >= instruction.operands().size()) {
            return null;
        }
        Operand operand = instruction.operands().get(index);
        return instruction.operation().cyclesPerByte() > 0 ? Place.ofValue(operand) : Place.ofBase(operand);
    }
}
