package jobcon.ide.service.playtest.search;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.IoRegister;
import jobcon.vm.core.DebugPort;
import jobcon.vm.core.Machine;

/** What the search reads from a cartridge's code and debug information. It never changes, so threads share it. */
final class ProgramFacts {
    static final int MAX_VARIABLES = 1024;
    /** The elements of a longer array are data, such as a map, and are not watched. */
    private static final int MAX_ARRAY_LENGTH = 8;

    final BitSet instructions = new BitSet();
    final BitSet returnAddresses = new BitSet();
    final Map<Integer, Comparison> comparisons = new HashMap<>();
    final List<Variable> variables = new ArrayList<>();

    /** A byte or word to watch. */
    record Variable(int address, int mask) {}

    /** A {@code cmp}, and the two ways on from the branch after it. */
    record Comparison(Instruction instruction, int taken, int notTaken) {
        boolean hasGoneBothWays(BitSet executed) {
            return executed.get(taken) && executed.get(notTaken);
        }
    }

    ProgramFacts(Machine machine) {
        DebugInfo info = machine.cartridge().debugInfo();
        DebugPort port = machine.debugPort();
        for (StatementSpan span : info.instructions()) {
            instructions.set(span.address());
            port.instructionAt(span.address()).ifPresent(code -> addInstruction(code, port));
        }
        variables.add(new Variable(IoRegister.LAYER0_X.address(), 0xFFFF));
        variables.add(new Variable(IoRegister.LAYER0_Y.address(), 0xFFFF));
        for (VariableInfo variable : info.variables()) {
            addVariable(variable.address(), variable.type());
        }
    }

    private void addInstruction(DecodedInstruction code, DebugPort port) {
        switch (code.instruction().operation()) {
            case CALL, CALL_INDIRECT, CALL_TABLE -> returnAddresses.set(code.end());
            case CMP -> port.instructionAt(code.end()).ifPresent(next -> addComparison(code, next));
            default -> {}
        }
    }

    private void addComparison(DecodedInstruction code, DecodedInstruction next) {
        List<Operand> operands = next.instruction().operands();
        if (!next.instruction().operation().flagsRead().isEmpty()
                && operands.size() == 1
                && operands.get(0) instanceof Operand.Value target) {
            comparisons.put(code.address(), new Comparison(code.instruction(), target.value(), next.end()));
        }
    }

    private void addVariable(int address, DataType type) {
        if (variables.size() == MAX_VARIABLES) {
            return;
        }
        if (type instanceof DataType.Scalar scalar) {
            variables.add(new Variable(address, scalar.size().mask()));
        } else if (type instanceof DataType.Struct struct) {
            struct.fields().forEach(field -> addVariable(address + field.address(), field.type()));
        } else if (type instanceof DataType.Array array && array.length() <= MAX_ARRAY_LENGTH) {
            for (int i = 0; i < array.length(); i++) {
                addVariable(address + i * array.element().bytes(), array.element());
            }
        }
    }
}
