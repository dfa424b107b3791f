package jobcon.vm.analysis.profile;

import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.WaitLoops;
import org.jspecify.annotations.Nullable;

/** Classifies a cartridge's instructions for cycle accounting, lazily and with a cache. */
final class InstructionClassifier {
    enum Role {
        WORK,
        CALL,
        RETI,
        /** See {@link WaitLoops}. */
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
            default -> WaitLoops.includes(code, port::instructionAt) ? Role.WAIT_LOOP : Role.WORK;
        };
    }
}
