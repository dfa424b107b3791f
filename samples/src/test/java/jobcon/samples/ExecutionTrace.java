package jobcon.samples;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.InstructionDecoder;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;

/** Steps a machine, and remembers which instructions it executed. */
final class ExecutionTrace {
    private static final int TABLE_OPERAND_BYTES = 3;

    private final ImmutableBytes rom;
    private final BitSet executed = new BitSet();

    ExecutionTrace(ImmutableBytes rom) {
        this.rom = rom;
    }

    Outcome step(Machine machine, FrameInput input) {
        int pc = machine.pc();
        long before = machine.instructions();
        Outcome outcome = machine.step(input);
        if (machine.instructions() > before) {
            executed.set(pc);
        }
        return outcome;
    }

    boolean ran(int address) {
        return executed.get(address);
    }

    Stream<Integer> opcodes() {
        return executed.stream().mapToObj(this::byteAt);
    }

    Stream<AddressingMode> modes() {
        return executed.stream().boxed().flatMap(address -> modesAt(address).stream());
    }

    /** Read from the bytes, since a decoded operand no longer says which of its encodings it had. */
    private List<AddressingMode> modesAt(int address) {
        List<AddressingMode> modes = new ArrayList<>();
        int next = address + 1;
        for (OperandRole role : InstructionDecoder.decode(this::byteAt, address)
                .orElseThrow()
                .instruction()
                .operation()
                .roles()) {
            if (role == OperandRole.TABLE) {
                next += TABLE_OPERAND_BYTES;
            } else if (role != OperandRole.TARGET) {
                int code = byteAt(next);
                AddressingMode mode = AddressingMode.ALL.stream()
                        .filter(row -> code >= row.first() && code < row.first() + row.count())
                        .findFirst()
                        .orElseThrow();
                modes.add(mode);
                next += 1 + mode.extraBytes();
            }
        }
        return modes;
    }

    private int byteAt(int address) {
        return rom.get(address - MemoryMap.ROM);
    }
}
