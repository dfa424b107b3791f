package jobcon.vm.analysis.profile;

import java.util.Optional;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import org.jspecify.annotations.Nullable;

/** Classifies a cartridge's instructions for cycle accounting, lazily and with a cache. */
final class InstructionClassifier {
    enum Role {
        WORK,
        CALL,
        RETI,
        /** A jump to itself; or a test or compare, and the branch after it that goes back to it. */
        WAIT_LOOP
    }

    private final DebugPort port;
    private final @Nullable Role[] known = new Role[MemoryMap.SIZE];
    private final byte[] cycles = new byte[MemoryMap.SIZE];

    InstructionClassifier(DebugPort port) {
        this.port = port;
    }

    Role at(int address) {
        Role role = known[address];
        if (role == null) {
            role = port.instructionAt(address).map(this::roleOf).orElse(Role.WORK);
            known[address] = role;
        }
        return role;
    }

    /** The cycles of one execution of an instruction whose role is known to be {@link Role#WAIT_LOOP}. */
    int waitLoopCycles(int address) {
        return cycles[address];
    }

    private Role roleOf(DecodedInstruction code) {
        cycles[code.address()] = (byte) code.cycles();
        return switch (code.instruction().operation()) {
            case CALL, CALL_INDIRECT, CALL_TABLE -> Role.CALL;
            case RETI -> Role.RETI;
            default ->
                polls(code) || target(code).filter(to -> closesLoop(code, to)).isPresent() ? Role.WAIT_LOOP : Role.WORK;
        };
    }

    private boolean closesLoop(DecodedInstruction branch, DecodedInstruction target) {
        return target.address() == branch.address() || (target.end() == branch.address() && polls(target));
    }

    /**
     * Whether the instruction is the test of a wait loop. A loop that steps a pointer is a search, which counts as
     * work.
     */
    private boolean polls(DecodedInstruction code) {
        Instruction instruction = code.instruction();
        boolean looks = switch (instruction.operation()) {
            case TEST, TEST_BITS, CMP -> instruction.operands().stream().noneMatch(InstructionClassifier::steps);
            default -> false;
        };
        return looks
                && port.instructionAt(code.end() & 0xFFFF)
                        .flatMap(this::target)
                        .filter(back -> back.address() == code.address())
                        .isPresent();
    }

    private Optional<DecodedInstruction> target(DecodedInstruction code) {
        Operation operation = code.instruction().operation();
        return operation == Operation.JMP || operation.group() == Operation.Group.BRANCH
                ? port.instructionAt(
                        ((Operand.Value) code.instruction().operands().get(0)).value())
                : Optional.empty();
    }

    private static boolean steps(Operand operand) {
        return operand instanceof Operand.PostIncrement || operand instanceof Operand.PreDecrement;
    }
}
