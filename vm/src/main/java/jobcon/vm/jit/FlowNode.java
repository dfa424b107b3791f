package jobcon.vm.jit;

import java.util.BitSet;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.vm.core.TrapGuard;
import org.jspecify.annotations.Nullable;

/** An instruction in a region's control-flow graph. An inlined proc has its own nodes for each call. */
final class FlowNode {
    /** The value of {@link #nextAddress} if it is known only at run time. */
    static final int COMPUTED = -1;

    final DecodedInstruction code;

    /** The operands that are read from a device. */
    final BitSet deviceOperands = new BitSet();

    /** Where control goes unless a branch is taken. For an inlined {@code ret}, the expected return address. */
    int nextAddress = COMPUTED;

    /** The node at {@link #nextAddress}, or null if that is an exit from the region. */
    @Nullable
    FlowNode next;

    /** The node at a branch's target, or null if that is an exit from the region. */
    @Nullable
    FlowNode taken;

    /** Its position in reverse postorder. Every loop has an edge that does not lead to a higher index. */
    int index = -1;

    int predecessors;

    /** The region exits before the instruction unless this holds. */
    @Nullable
    TrapGuard guard;

    /** How the instruction is recorded in the machine's trace. */
    Recording recording = Recording.NONE;

    FlowNode(DecodedInstruction code) {
        this.code = code;
    }

    Instruction instruction() {
        return code.instruction();
    }

    Operation operation() {
        return code.instruction().operation();
    }

    /** The target of a branch, or of a direct jump or call. */
    static int target(Instruction instruction) {
        return ((Operand.Value) instruction.operands().get(0)).value();
    }

    static boolean calculates(Operation operation) {
        return switch (operation.group()) {
            case ARITHMETIC, LOGIC, SHIFT -> true;
            default -> false;
        };
    }
}
