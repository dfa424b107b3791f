package jobcon.vm.jit;

import java.util.Objects;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.TranslationPort;
import org.objectweb.asm.Opcodes;

/** Which method of an {@link InstructionTrace} records an instruction. */
enum Recording {
    NONE,
    FLOW,
    VALUES,
    VALUES_OFF_OWN_STACKS;

    static Recording of(TranslationPort port, int address) {
        if (port.detail != InstructionTrace.Detail.VALUES) {
            return port.detail == null ? NONE : FLOW;
        }
        return switch (Objects.requireNonNull(port.traceFilter(address))) {
            case ALWAYS -> VALUES;
            case OFF_OWN_STACKS -> VALUES_OFF_OWN_STACKS;
            case NEVER -> NONE;
        };
    }

    /** Emits the call. The addresses of the memory operands must be in their locals. */
    void emit(MethodEmitter out, FlowNode node) {
        if (this == NONE) {
            return;
        }
        out.trace();
        out.constant(node.code.address());
        out.loadCyclesLeft();
        if (this == FLOW) {
            out.callTrace("recordFlow", "(II)I");
            out.op(Opcodes.POP);
            return;
        }
        out.load(Local.FIRST_ADDRESS);
        out.load(Local.SECOND_ADDRESS);
        out.load(Local.SP);
        out.callTrace(this == VALUES ? "recordValues" : "recordOffOwnStacks", "(IIIII)V");
    }
}
