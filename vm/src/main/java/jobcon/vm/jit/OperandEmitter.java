package jobcon.vm.jit;

import java.util.function.Supplier;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Emits the code that locates, reads and writes the operands of one instruction. */
final class OperandEmitter {
    private static final String MAY_ACCESS = Type.getMethodDescriptor(
            Type.BOOLEAN_TYPE, Type.INT_TYPE, Type.getType(OperandSize.class), Type.getType(OperandRole.class));

    private final MethodEmitter out;
    private final FlowNode node;
    private final Instruction instruction;

    OperandEmitter(MethodEmitter out, FlowNode node) {
        this.out = out;
        this.node = node;
        instruction = node.instruction();
    }

    /** Whether the instruction has an operand whose address must be checked at run time. */
    static boolean needsCheck(Instruction instruction) {
        for (int i = 0; i < instruction.operands().size(); i++) {
            if (needsCheck(instruction, i)) {
                return true;
            }
        }
        return false;
    }

    /** Leaves the address of each memory operand in its {@link Local}. */
    void locate() {
        for (int i = 0; i < instruction.operands().size(); i++) {
            if (instruction.operands().get(i).inMemory()) {
                pushAddress(i);
                out.store(Local.address(i));
            }
        }
    }

    /**
     * Follows {@link #locate}. Leaves each operand's value in its {@link Local}, and applies auto-increments. If an address
     * is not ordinary memory, jumps to the side exit instead, having changed nothing.
     */
    void fetch(Supplier<Label> sideExit) {
        int count = instruction.operands().size();
        for (int i = 0; i < count; i++) {
            if (needsCheck(instruction, i)) {
                checkAddress(i, sideExit.get());
            }
        }
        for (int i = count - 1; i >= 0; i--) {
            if (role(i).reads()) {
                pushValue(i);
                out.store(Local.value(i));
            }
        }
        for (int i = 0; i < count; i++) {
            Operand operand = instruction.operands().get(i);
            if (operand instanceof Operand.PostIncrement up) {
                step(up.register(), instruction.operandSize(i).bytes());
            } else if (operand instanceof Operand.PreDecrement down) {
                step(down.register(), -instruction.operandSize(i).bytes());
            }
        }
    }

    /** Writes the low byte or word of a local to an operand. */
    void write(int index, Local value) {
        if (!(instruction.operands().get(index) instanceof Operand.Reg reg)) {
            out.write(Local.address(index), instruction.operandSize(index), value);
            return;
        }
        Register register = reg.register();
        out.load(value);
        out.truncate(register.size());
        if (register == Register.A) {
            out.op(Opcodes.ISHL, 8);
        }
        if (register.size() == OperandSize.BYTE) {
            out.load(Local.D);
            out.op(Opcodes.IAND, register == Register.A ? 0x00FF : 0xFF00);
            out.op(Opcodes.IOR);
        }
        out.store(Local.of(register));
    }

    private static boolean needsCheck(Instruction instruction, int index) {
        Operand operand = instruction.operands().get(index);
        OperandRole role = instruction.operation().roles().get(index);
        if (!(operand instanceof Operand.Memory memory)) {
            return operand.inMemory();
        }
        return role != OperandRole.ADDRESS
                && switch (memory.base()) {
                    case X, Y, SP -> true;
                    case ME, SPR -> false;
                    case ABSOLUTE -> !staysInMemory(memory, role);
                };
    }

    /** Whether an absolute address is in RAM, or is read from ROM, whatever its index is. */
    private static boolean staysInMemory(Operand.Memory memory, OperandRole role) {
        Register index = memory.index();
        if (index == null) {
            return true;
        }
        int last = memory.offset() + (1 << 8 * index.size().bytes());
        return last < MemoryMap.IO || (!role.writes() && memory.offset() >= MemoryMap.ROM && last < MemoryMap.SIZE);
    }

    private OperandRole role(int index) {
        return instruction.operation().roles().get(index);
    }

    private void pushAddress(int index) {
        Operand operand = instruction.operands().get(index);
        if (operand instanceof Operand.PostIncrement up) {
            pushRegister(up.register());
        } else if (operand instanceof Operand.PreDecrement down) {
            pushRegister(down.register());
            out.add(-instruction.operandSize(index).bytes());
            out.truncate(OperandSize.WORD);
        } else {
            pushAddress((Operand.Memory) operand);
        }
    }

    private void pushAddress(Operand.Memory memory) {
        switch (memory.base()) {
            case ABSOLUTE -> out.constant(memory.offset());
            case X -> out.load(Local.X);
            case Y -> out.load(Local.Y);
            case SP -> out.load(Local.SP);
            case ME -> out.getField("workArea");
            case SPR -> out.getField("firstSprite");
        }
        if (memory.base() != Operand.Base.ABSOLUTE) {
            out.add((short) memory.offset());
        }
        Register index = memory.index();
        if (index != null) {
            pushRegister(index);
            out.op(Opcodes.IADD);
        }
        out.truncate(OperandSize.WORD);
    }

    /** Tries RAM, then ROM, and then asks the port, which knows the I/O registers that have no side effect. */
    private void checkAddress(int index, Label sideExit) {
        Local address = Local.address(index);
        OperandSize size = instruction.operandSize(index);
        int extraBytes = size.bytes() - 1;
        Label direct = new Label();
        out.load(address);
        if (role(index).writes()) {
            out.getField("writableStart");
            out.op(Opcodes.ISUB);
            out.truncate(OperandSize.WORD);
            out.getField("writableCount");
            out.jump(Opcodes.IF_ICMPLT, direct);
        } else {
            out.constant(MemoryMap.IO - extraBytes);
            out.jump(Opcodes.IF_ICMPLT, direct);
            out.load(address);
            out.add(-MemoryMap.ROM);
            out.truncate(OperandSize.WORD);
            out.constant(MemoryMap.ROM_SIZE - extraBytes);
            out.jump(Opcodes.IF_ICMPLT, direct);
        }
        out.port();
        out.load(address);
        out.constant(size);
        out.constant(role(index));
        out.callPort("mayAccess", MAY_ACCESS);
        out.jump(Opcodes.IFEQ, sideExit);
        out.place(direct);
    }

    private void pushValue(int index) {
        Operand operand = instruction.operands().get(index);
        if (operand instanceof Operand.Value value) {
            out.constant(value.value());
        } else if (operand instanceof Operand.Reg reg) {
            pushRegister(reg.register());
        } else if (node.deviceOperands.get(index)) {
            readDevice(((Operand.Memory) operand).offset(), instruction.operandSize(index));
        } else {
            out.read(Local.address(index), instruction.operandSize(index));
        }
    }

    private void readDevice(int address, OperandSize size) {
        for (int i = 0; i < size.bytes(); i++) {
            out.port();
            out.constant(address + i);
            out.loadCyclesLeft();
            out.callPort("readDevice", "(II)I");
            if (i > 0) {
                out.op(Opcodes.ISHL, 8);
                out.op(Opcodes.IOR);
            }
        }
    }

    void pushRegister(Register register) {
        out.load(Local.of(register));
        if (register == Register.A) {
            out.op(Opcodes.IUSHR, 8);
        } else if (register == Register.B) {
            out.truncate(OperandSize.BYTE);
        }
    }

    private void step(Register register, int bytes) {
        pushRegister(register);
        out.add(bytes);
        out.truncate(OperandSize.WORD);
        out.store(Local.of(register));
    }
}
