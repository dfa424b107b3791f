package jobcon.vm.jit;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import jobcon.spec.isa.OperandSize;
import jobcon.vm.core.AluFunctions;
import jobcon.vm.core.InstructionTrace;
import jobcon.vm.core.TranslationPort;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the bytecode of a region's method. Every local is set at the start, and the operand stack is empty at every label, so
 * all stack map frames are the same and none needs computing.
 */
final class MethodEmitter {
    static final String PORT = Type.getInternalName(TranslationPort.class);

    private static final String TRACE = Type.getInternalName(InstructionTrace.class);
    private static final String FUNCTIONS = Type.getInternalName(AluFunctions.class);

    /** The slot of the memory array, after the other locals. */
    private static final int MEMORY = Local.values().length;

    private final MethodVisitor out;
    private final Set<Local> written = EnumSet.noneOf(Local.class);

    /** The cycles that have passed in the current basic block, and have not been taken from the budget. */
    int uncountedCycles;

    MethodEmitter(MethodVisitor out) {
        this.out = out;
    }

    /** Sets every local: the given ones from the port, and the others to 0. */
    void begin(String className, Set<Local> fromPort) {
        for (Local local : EnumSet.range(Local.D, Local.RESULT)) {
            if (fromPort.contains(local)) {
                getField(local.field());
            } else {
                constant(0);
            }
            out.visitVarInsn(Opcodes.ISTORE, local.ordinal());
        }
        port();
        out.visitFieldInsn(Opcodes.GETFIELD, PORT, "memory", "[B");
        out.visitVarInsn(Opcodes.ASTORE, MEMORY);
        Object[] types = new Object[MEMORY + 1];
        Arrays.fill(types, Opcodes.INTEGER);
        types[Local.THIS.ordinal()] = className;
        types[Local.PORT.ordinal()] = PORT;
        types[MEMORY] = "[B";
        out.visitFrame(Opcodes.F_FULL, types.length, types, 0, null);
    }

    boolean wasWritten(Local local) {
        return written.contains(local);
    }

    void op(int opcode) {
        out.visitInsn(opcode);
    }

    /** Applies an operator whose right operand is a constant. */
    void op(int opcode, int right) {
        constant(right);
        op(opcode);
    }

    void constant(int value) {
        if (value >= -1 && value <= 5) {
            op(Opcodes.ICONST_0 + value);
        } else if (value == (byte) value) {
            out.visitIntInsn(Opcodes.BIPUSH, value);
        } else if (value == (short) value) {
            out.visitIntInsn(Opcodes.SIPUSH, value);
        } else {
            out.visitLdcInsn(value);
        }
    }

    void constant(Enum<?> value) {
        Type type = Type.getType(value.getDeclaringClass());
        out.visitFieldInsn(Opcodes.GETSTATIC, type.getInternalName(), value.name(), type.getDescriptor());
    }

    void add(int amount) {
        if (amount != 0) {
            op(Opcodes.IADD, amount);
        }
    }

    void truncate(OperandSize size) {
        if (size == OperandSize.WORD) {
            op(Opcodes.I2C);
        } else {
            op(Opcodes.IAND, 0xFF);
        }
    }

    void load(Local local) {
        out.visitVarInsn(Opcodes.ILOAD, local.ordinal());
    }

    /** Pushes what is left of the budget at the start of the current instruction. */
    void loadCyclesLeft() {
        load(Local.BUDGET);
        add(-uncountedCycles);
    }

    void store(Local local) {
        written.add(local);
        out.visitVarInsn(Opcodes.ISTORE, local.ordinal());
    }

    void increment(Local local, int amount) {
        if (amount != 0) {
            written.add(local);
            out.visitIincInsn(local.ordinal(), amount);
        }
    }

    void read(Local address, OperandSize size) {
        readByte(address, 0);
        if (size == OperandSize.WORD) {
            readByte(address, 1);
            op(Opcodes.ISHL, 8);
            op(Opcodes.IOR);
        }
    }

    void write(Local address, OperandSize size, Local value) {
        for (int i = 0; i < size.bytes(); i++) {
            element(address, i);
            load(value);
            if (i > 0) {
                op(Opcodes.ISHR, 8);
            }
            op(Opcodes.BASTORE);
        }
    }

    void port() {
        out.visitVarInsn(Opcodes.ALOAD, Local.PORT.ordinal());
    }

    void getField(String name) {
        port();
        out.visitFieldInsn(Opcodes.GETFIELD, PORT, name, "I");
    }

    /** Stores the value on the operand stack in a field of the port. */
    void putField(String name) {
        port();
        op(Opcodes.SWAP);
        out.visitFieldInsn(Opcodes.PUTFIELD, PORT, name, "I");
    }

    void callPort(String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, PORT, name, descriptor, false);
    }

    void trace() {
        port();
        callPort("trace", "()L".concat(TRACE).concat(";"));
    }

    void callTrace(String name, String descriptor) {
        out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, TRACE, name, descriptor, false);
    }

    /** Calls one of the {@link AluFunctions} that returns an int. */
    void callFunction(String name, int arguments) {
        out.visitMethodInsn(Opcodes.INVOKESTATIC, FUNCTIONS, name, descriptor(arguments, ")I"), false);
    }

    /** Calls one of the {@link AluFunctions} that tests flags. */
    void callPredicate(String name, Local... flags) {
        for (Local flag : flags) {
            load(flag);
        }
        out.visitMethodInsn(Opcodes.INVOKESTATIC, FUNCTIONS, name, descriptor(flags.length, ")Z"), false);
    }

    void jump(int opcode, Label target) {
        out.visitJumpInsn(opcode, target);
    }

    void place(Label label) {
        out.visitLabel(label);
        out.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
    }

    private void readByte(Local address, int offset) {
        element(address, offset);
        op(Opcodes.BALOAD);
        truncate(OperandSize.BYTE);
    }

    private void element(Local address, int offset) {
        out.visitVarInsn(Opcodes.ALOAD, MEMORY);
        load(address);
        add(offset);
    }

    private static String descriptor(int arguments, String result) {
        return "(".concat("I".repeat(arguments)).concat(result);
    }
}
