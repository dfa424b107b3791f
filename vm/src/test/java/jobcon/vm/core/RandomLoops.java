package jobcon.vm.core;

import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.InstructionEncoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;

/** Generates cartridges of dense calculations, branches, loops and calls that seldom fault, and so run long enough to be hot. */
final class RandomLoops {
    private static final List<Operation> BRANCHES = Arrays.stream(Operation.values())
            .filter(operation -> operation.group() == Operation.Group.BRANCH)
            .toList();
    private static final List<Operation> STRAIGHT = Arrays.stream(Operation.values())
            .filter(operation -> switch (operation) {
                case MOV, MOVU, MOVS, LEA, XCHG, SEC, CLC, NEXT, NEXT_KIND, NEXT_GROUP, FIND -> true;
                case DIV, MOD -> false;
                default ->
                    List.of(Operation.Group.ARITHMETIC, Operation.Group.LOGIC, Operation.Group.SHIFT)
                            .contains(operation.group());
            })
            .toList();
    private static final List<Register> REGISTERS = List.of(Register.A, Register.B, Register.D, Register.X, Register.Y);
    private static final List<IoRegister> DEVICES =
            List.of(IoRegister.RANDOM, IoRegister.CYCLE, IoRegister.LINE, IoRegister.KIND_COUNT, IoRegister.FRAME);
    private static final int[] VALUES = {0, 1, 2, 7, 8, 9, 16, 17, 0x7F, 0x80, 0xFF, 0x7FFF, 0x8000, 0xFFFF};

    private static final int TICKS = 0x0F00;

    private final Random random;
    private final Rom rom = new Rom();
    private final List<Integer> procs = new ArrayList<>();
    private int nextCounter = 0x1000;

    private RandomLoops(Random random) {
        this.random = random;
    }

    static Cartridge cartridge(Random random) {
        return new RandomLoops(random).build();
    }

    private Cartridge build() {
        for (int n = 0; n < 3; n++) {
            int proc = rom.here();
            rom.add(random.nextBoolean() ? Operation.ENTER : Operation.NOP);
            statements(1, false);
            rom.add(Operation.RET);
            procs.add(proc);
        }
        int job = rom.kind(2, 1).here();
        statements(2, true);
        rom.add(Operation.YIELD).add(Operation.JMP, value(job));
        rom.timerHandler = rom.here();
        rom.add(Operation.INC, at(TICKS)).add(Operation.RETI);
        rom.main = rom.here();
        rom.addWord(Operation.MOV, at(IoRegister.TIMER), value(random.nextInt(3)));
        rom.add(Operation.SPAWN, value(0)).add(Operation.SPAWN, value(0));
        int loop = rom.here();
        statements(2, false);
        if (random.nextInt(3) == 0) {
            waitLoop();
        }
        return rom.add(Operation.DISPATCH).add(Operation.JMP, value(loop)).cartridge();
    }

    private void statements(int depth, boolean inJob) {
        for (int n = 1 + random.nextInt(4 + 3 * depth); n > 0; n--) {
            switch (random.nextInt(12)) {
                case 0, 1, 2 -> skip(pick(BRANCHES), instruction(inJob));
                case 3 -> call();
                case 4 -> loop(depth, inJob);
                case 5 -> {
                    rom.addWord(Operation.PUSH, reg(Register.X)).add(instruction(inJob));
                    rom.addWord(Operation.POP, reg(Register.D));
                }
                case 6 -> {
                    Operation division = random.nextBoolean() ? Operation.DIV : Operation.MOD;
                    rom.add(Operation.TEST, reg(Register.B));
                    skip(Operation.BEQ, Instruction.of(division, OperandSize.BYTE, reg(Register.A), reg(Register.B)));
                }
                default -> rom.add(instruction(inJob));
            }
        }
    }

    /** Most such loops end when the timer's handler changes the count. */
    private void waitLoop() {
        int top = rom.here();
        if (random.nextInt(8) > 0) {
            Operation look = random.nextBoolean() ? Operation.CMP : Operation.TEST_BITS;
            rom.add(look, at(TICKS), value(1 + random.nextInt(7)));
        }
        rom.add(pick(BRANCHES), value(top));
    }

    private void skip(Operation branch, Instruction skipped) {
        int length = InstructionEncoder.encode(skipped, rom.here()).length;
        rom.add(branch, value(rom.here() + 2 + length)).add(skipped);
    }

    private void call() {
        if (procs.isEmpty()) {
            return;
        }
        if (random.nextInt(4) == 0) {
            rom.addWord(Operation.MOV, reg(Register.Y), value(pick(procs)));
            rom.add(Operation.CALL_INDIRECT, reg(Register.Y));
        } else {
            rom.add(Operation.CALL, value(pick(procs)));
        }
    }

    private void loop(int depth, boolean inJob) {
        if (depth > 0) {
            Operand counter = at(nextCounter++);
            int top = rom.add(Operation.MOV, counter, value(1 + random.nextInt(9)))
                    .here();
            statements(depth - 1, inJob);
            rom.add(Operation.DEC, counter).add(Operation.BNE, value(top));
        }
    }

    private Instruction instruction(boolean inJob) {
        Operation operation = pick(STRAIGHT);
        while (true) {
            List<Operand> operands = operation.roles().stream()
                    .map(role -> !role.writes() && random.nextInt(3) == 0 ? source() : place(inJob))
                    .toList();
            Instruction instruction = new Instruction(operation, pick(List.of(OperandSize.values())), operands);
            if (instruction.legal()) {
                return instruction;
            }
        }
    }

    /** Any address can be read. */
    private Operand source() {
        return switch (random.nextInt(8)) {
            case 0 -> at(pick(DEVICES));
            case 1 -> new Operand.PostIncrement(Register.X);
            case 2 -> new Operand.PreDecrement(Register.Y);
            case 3 -> new Operand.Memory(Operand.Base.X, random.nextInt(9) - 4);
            case 4 -> random.nextBoolean() ? reg(Register.F) : new Operand.Memory(Operand.Base.SP, 0);
            default -> value(VALUES[random.nextInt(VALUES.length)]);
        };
    }

    private Operand place(boolean inJob) {
        return switch (random.nextInt(inJob ? 8 : 6)) {
            case 0 -> at(random.nextInt(8));
            case 1 -> new Operand.Memory(Operand.Base.ABSOLUTE, 2, Register.B);
            case 6 -> new Operand.Memory(Operand.Base.ME, random.nextInt(8));
            case 7 -> new Operand.Memory(Operand.Base.SPR, random.nextInt(20));
            default -> reg(pick(REGISTERS));
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
