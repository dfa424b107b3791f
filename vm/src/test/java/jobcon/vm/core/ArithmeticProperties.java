package jobcon.vm.core;

import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Results, flags and branches against plain Java, in the interpreter and in the executor. */
class ArithmeticProperties {
    private static final int N = 8;
    private static final int Z = 4;
    private static final int V = 2;
    private static final int C = 1;
    private static final int CELL = 0x100;
    private static final int SOURCE = 0x102;
    private static final int FLAGS = 0x104;
    private static final int[] EDGES = {0, 1, 7, 8, 9, 15, 16, 17, 32, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF};

    @Property(generation = GenerationMode.EXHAUSTIVE)
    void calculationsMatchPlainJava(
            @ForAll("calculations") Operation operation, @ForAll OperandSize asked, @ForAll boolean executorOnly) {
        List<Operand> operands =
                List.of(at(CELL), at(SOURCE)).subList(0, operation.roles().size());
        Instruction instruction = new Instruction(operation, asked, operands);
        Rom rom = new Rom()
                .add(Operation.MOV, reg(Register.F), at(FLAGS))
                .add(instruction)
                .add(Operation.WAIT);
        Machine machine = machine(rom.add(Operation.JMP, value(MemoryMap.ROM)), executorOnly);
        OperandSize size = instruction.operandSize(0);
        int rightMask = operands.size() == 1 ? 0 : instruction.operandSize(1).mask();
        int changed = operation.flagsSet().stream().mapToInt(CpuFlag::bit).sum();
        Random random = new Random(1);
        int[] values = IntStream.concat(IntStream.of(EDGES), random.ints(15, 0, 0x10000))
                .toArray();

        for (int i = 0; i < 2 * values.length * values.length; i++) {
            int left = values[i / 2 / values.length] & size.mask();
            int right = values[i / 2 % values.length] & rightMask;
            int flags = random.nextInt(8) << 1 | i % 2;
            if (right == 0 && (operation == Operation.DIV || operation == Operation.MOD)) {
                continue;
            }
            pokeWord(machine, CELL, left);
            pokeWord(machine, SOURCE, right);
            machine.poke(FLAGS, flags);

            machine.runFrame(FrameInput.NONE);

            Expected exact = expect(operation, size, left, right, flags & C);
            int result = operation.roles().get(0).writes() ? exact.result : left;
            assertThat(new Expected(machine.peekWord(CELL), machine.register(Register.F)))
                    .as("%d and %d with flags %d", left, right, flags)
                    .isEqualTo(new Expected(result, exact.flags & changed | flags & ~changed));
        }
    }

    @Property(tries = 800, seed = "2")
    void branchesAfterCmpMatchJavasComparisons(
            @ForAll("branches") Operation branch,
            @ForAll OperandSize size,
            @ForAll("words") int first,
            @ForAll("words") int second,
            @ForAll boolean executorOnly) {
        int left = first & size.mask();
        int right = second & size.mask();
        int difference = signed(left, size) - signed(right, size);
        int wrapped = signed(difference & size.mask(), size);
        boolean taken = switch (branch) {
            case BEQ -> left == right;
            case BNE -> left != right;
            case BCS -> left < right;
            case BCC -> left >= right;
            case BHI -> left > right;
            case BLS -> left <= right;
            case BLT -> difference < 0;
            case BGE -> difference >= 0;
            case BGT -> difference > 0;
            case BLE -> difference <= 0;
            case BMI -> wrapped < 0;
            case BPL -> wrapped >= 0;
            case BVS -> wrapped != difference;
            default -> wrapped == difference;
        };
        Rom rom = new Rom().add(Instruction.of(Operation.CMP, size, value(left), value(right)));
        rom.add(branch, value(rom.here() + 5)).add(Operation.INC, at(CELL));
        Machine machine = machine(rom.add(Operation.WAIT), executorOnly);

        machine.runFrame(FrameInput.NONE);

        assertThat(machine.peek(CELL)).isEqualTo(taken ? 0 : 1);
    }

    @Provide
    Arbitrary<Operation> calculations() {
        return among(Set.of(Operation.Group.ARITHMETIC, Operation.Group.LOGIC, Operation.Group.SHIFT));
    }

    @Provide
    Arbitrary<Operation> branches() {
        return among(Set.of(Operation.Group.BRANCH));
    }

    @Provide
    Arbitrary<Integer> words() {
        return Arbitraries.oneOf(
                Arbitraries.of(IntStream.of(EDGES).boxed().toList()),
                Arbitraries.randomValue(random -> random.nextInt(0x10000)));
    }

    private static Arbitrary<Operation> among(Set<Operation.Group> groups) {
        return Arbitraries.of(Operation.class).filter(operation -> groups.contains(operation.group()));
    }

    private static Machine machine(Rom rom, boolean executorOnly) {
        Machine machine = new Machine(rom.cartridge());
        if (executorOnly) {
            machine.debugPort().trace(true);
        }
        return machine;
    }

    private static void pokeWord(Machine machine, int address, int value) {
        machine.poke(address, value);
        machine.poke(address + 1, value >> 8);
    }

    private record Expected(int result, int flags) {}

    private static Expected expect(Operation operation, OperandSize size, int left, int right, int carry) {
        int signedLeft = signed(left, size);
        int signedRight = signed(right & size.mask(), size);
        return switch (operation) {
            case ADD -> exact(size, left + right, signedLeft + signedRight);
            case ADC -> exact(size, left + right + carry, signedLeft + signedRight + carry);
            case SUB, CMP -> exact(size, left - right, signedLeft - signedRight);
            case SBC -> exact(size, left - right - carry, signedLeft - signedRight - carry);
            case NEG -> exact(size, -left, -signedLeft);
            case INC -> exact(size, left + 1, signedLeft + 1);
            case DEC -> exact(size, left - 1, signedLeft - 1);
            case MUL -> cut(size, left * right, 0);
            case DIV -> cut(size, left / right, 0);
            case MOD -> cut(size, left % right, 0);
            case MULQ -> cut(size, Math.floorDiv(signedLeft * signedRight, 256), 0);
            case AND, TEST_BITS -> cut(size, left & right, 0);
            case OR -> cut(size, left | right, 0);
            case XOR -> cut(size, left ^ right, 0);
            case NOT -> cut(size, size.mask() - left, 0);
            case TEST -> cut(size, left, 0);
            case ROL, ROR -> shift(operation, size, left, 1, carry);
            default -> shift(operation, size, left, right, 0);
        };
    }

    /** Shifts by one bit at a time. */
    private static Expected shift(Operation operation, OperandSize size, int start, int count, int bitIn) {
        int top = -size.min();
        int value = start;
        int out = 0;
        for (int i = 0; i < count; i++) {
            if (operation == Operation.SHL || operation == Operation.ROL) {
                out = value / top;
                value = value % top * 2 + bitIn;
            } else {
                out = value % 2;
                value = value / 2 + top * (operation == Operation.SAR ? value / top : bitIn);
            }
        }
        return cut(size, value, out * C);
    }

    private static Expected exact(OperandSize size, int unsigned, int signed) {
        boolean carry = unsigned < 0 || unsigned > size.mask();
        boolean overflow = signed < size.min() || signed >= -size.min();
        return cut(size, unsigned, (carry ? C : 0) | (overflow ? V : 0));
    }

    private static Expected cut(OperandSize size, int value, int flags) {
        int result = value & size.mask();
        return new Expected(result, flags | (result == 0 ? Z : 0) | (signed(result, size) < 0 ? N : 0));
    }

    private static int signed(int value, OperandSize size) {
        return size == OperandSize.BYTE ? (byte) value : (short) value;
    }
}
