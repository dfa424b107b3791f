package jobcon.vm.jit;

import java.util.Set;
import java.util.function.Supplier;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Emits the effects of one instruction, apart from its transfer of control. A computed target is left in {@link Local#PC}.
 * An instruction that might fault jumps to its side exit before it changes anything, and is then interpreted.
 */
final class InstructionEmitter {
    private static final String FIND_JOB =
            Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(Operation.class), Type.INT_TYPE, Type.INT_TYPE);

    private final MethodEmitter out;
    private final FlowNode node;
    private final Instruction instruction;
    private final Operation operation;
    private final OperandEmitter operands;
    private final Supplier<Label> sideExit;

    InstructionEmitter(MethodEmitter out, FlowNode node, Supplier<Label> sideExit) {
        this.out = out;
        this.node = node;
        this.sideExit = sideExit;
        instruction = node.instruction();
        operation = instruction.operation();
        operands = new OperandEmitter(out, node);
    }

    void emit() {
        operands.locate();
        node.recording.emit(out, node);
        operands.fetch(sideExit);
        switch (operation.group()) {
            case MOVE -> move();
            case ARITHMETIC, LOGIC, SHIFT -> calculate();
            case FLOW -> flow();
            case JOBS -> findJob();
            case SYSTEM -> {
                if (operation != Operation.NOP) {
                    out.constant(operation == Operation.SEC ? 1 : 0);
                    out.store(Local.C);
                }
            }
            case BRANCH -> {}
        }
    }

    /** Jumps to a label if the condition of this branch holds. */
    void branch(Label taken) {
        switch (operation) {
            case BEQ, BNE -> out.callPredicate("zero", Local.NZ);
            case BCS, BCC -> out.load(Local.C);
            case BLS, BHI -> out.callPredicate("lowerOrSame", Local.NZ, Local.C);
            case BLT, BGE -> out.callPredicate("less", Local.NZ, Local.V);
            case BLE, BGT -> out.callPredicate("lessOrEqual", Local.NZ, Local.V);
            case BMI, BPL -> out.callPredicate("negative", Local.NZ);
            default -> out.callPredicate("overflow", Local.V);
        }
        int opcode = switch (operation) {
            case BNE, BCC, BHI, BGE, BGT, BPL, BVC -> Opcodes.IFEQ;
            default -> Opcodes.IFNE;
        };
        out.jump(opcode, taken);
    }

    private void move() {
        switch (operation) {
            case LEA -> operands.write(0, Local.SECOND_ADDRESS);
            case MOVS -> {
                out.load(Local.SECOND_VALUE);
                out.op(Opcodes.I2B);
                out.store(Local.RESULT);
                operands.write(0, Local.RESULT);
            }
            case XCHG -> {
                operands.write(1, Local.FIRST_VALUE);
                operands.write(0, Local.SECOND_VALUE);
            }
            case PUSH -> push(instruction.size(), Local.FIRST_VALUE);
            case POP -> {
                compareWithCeiling(instruction.size());
                out.jump(Opcodes.IF_ICMPGT, sideExit.get());
                out.read(Local.SP, instruction.size());
                out.store(Local.RESULT);
                out.increment(Local.SP, instruction.size().bytes());
                operands.write(0, Local.RESULT);
            }
            default -> operands.write(0, Local.SECOND_VALUE);
        }
    }

    /** The function of an operation is named after its mnemonic. It takes the operands, then C if it is read, then perhaps the width. */
    private void calculate() {
        int bits = 8 * instruction.operandSize(0).bytes();
        if (operation == Operation.DIV || operation == Operation.MOD) {
            out.load(Local.SECOND_VALUE);
            out.jump(Opcodes.IFEQ, sideExit.get());
        }
        int arguments = pushOperands();
        if (operation.flagsRead().contains(CpuFlag.C)) {
            out.load(Local.C);
            arguments++;
        }
        if (operation.group() == Operation.Group.SHIFT && operation != Operation.ROL) {
            out.constant(bits);
            arguments++;
        }
        switch (operation) {
            case TEST -> {}
            case TEST_BITS -> out.callFunction("and", arguments);
            case CMP -> out.callFunction("sub", arguments);
            default -> out.callFunction(operation.mnemonic(), arguments);
        }
        out.store(Local.RESULT);
        setFlags(bits);
        if (operation.roles().get(0).writes()) {
            operands.write(0, Local.RESULT);
        }
    }

    private void setFlags(int bits) {
        Set<CpuFlag> needed = FlagLiveness.needed(node);
        if (needed.contains(CpuFlag.N) || needed.contains(CpuFlag.Z)) {
            setFlag(Local.NZ, "nzOf", 0, bits);
        }
        if (needed.contains(CpuFlag.C)) {
            setFlag(Local.C, "carryOf", 0, bits);
        }
        if (needed.contains(CpuFlag.V)) {
            String function = switch (operation) {
                case ADD, ADC -> "addOverflow";
                case SUB, SBC, CMP -> "subOverflow";
                default -> operation.mnemonic().concat("Overflow");
            };
            setFlag(Local.V, function, pushOperands(), bits);
        }
    }

    private void setFlag(Local flag, String function, int pushedArguments, int bits) {
        out.load(Local.RESULT);
        out.constant(bits);
        out.callFunction(function, pushedArguments + 2);
        out.store(flag);
    }

    private int pushOperands() {
        int count = instruction.operands().size();
        for (int i = 0; i < count; i++) {
            out.load(Local.value(i));
        }
        return count;
    }

    private void flow() {
        switch (operation) {
            case JMP_INDIRECT, CALL_INDIRECT -> {
                out.load(Local.FIRST_VALUE);
                setTarget();
            }
            case JMP_TABLE, CALL_TABLE -> readTable();
            case RET -> ret();
            case ENTER -> {
                switchStack("enterSystemProc");
                out.store(Local.SP);
            }
            default -> {}
        }
        if (operation == Operation.CALL || operation == Operation.CALL_INDIRECT || operation == Operation.CALL_TABLE) {
            out.constant(node.code.end());
            out.store(Local.RESULT);
            push(OperandSize.WORD, Local.RESULT);
        }
    }

    private void readTable() {
        Operand.Table table = (Operand.Table) instruction.operands().get(0);
        out.load(Local.SECOND_VALUE);
        out.constant(table.entries());
        out.jump(Opcodes.IF_ICMPGE, sideExit.get());
        out.load(Local.SECOND_VALUE);
        out.op(Opcodes.ISHL, 1);
        out.add(table.address());
        out.store(Local.FIRST_ADDRESS);
        out.read(Local.FIRST_ADDRESS, OperandSize.WORD);
        setTarget();
    }

    private void ret() {
        Label onThisStack = new Label();
        compareWithCeiling(OperandSize.WORD);
        out.jump(Opcodes.IF_ICMPLE, onThisStack);
        switchStack("leaveSystemProc");
        out.store(Local.RESULT);
        out.load(Local.RESULT);
        out.jump(Opcodes.IFLT, sideExit.get());
        out.load(Local.RESULT);
        out.store(Local.SP);
        out.place(onThisStack);
        out.read(Local.SP, OperandSize.WORD);
        setTarget();
        out.increment(Local.SP, 2);
    }

    private void switchStack(String method) {
        out.port();
        out.load(Local.SP);
        out.callPort(method, "(I)I");
    }

    private void setTarget() {
        out.store(Local.PC);
        out.load(Local.PC);
        out.constant(MemoryMap.ROM);
        out.jump(Opcodes.IF_ICMPLT, sideExit.get());
    }

    private void push(OperandSize size, Local value) {
        out.load(Local.SP);
        out.add(-size.bytes());
        out.getField("stackFloor");
        out.jump(Opcodes.IF_ICMPLT, sideExit.get());
        out.increment(Local.SP, -size.bytes());
        out.write(Local.SP, size, value);
    }

    private void compareWithCeiling(OperandSize popped) {
        out.load(Local.SP);
        out.add(popped.bytes());
        out.getField("stackCeiling");
    }

    private void findJob() {
        out.port();
        out.constant(operation);
        out.load(Local.FIRST_VALUE);
        out.load(Local.D);
        out.callPort("findJob", FIND_JOB);
        for (Local result : new Local[] {Local.D, Local.X, Local.Y, Local.C}) {
            out.getField(result.field());
            out.store(result);
        }
    }
}
