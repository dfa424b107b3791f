package jobcon.vm.core;

import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.isa.AddressingMode;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** Generates cartridges of random code. */
public final class RandomCode {
    /** Pointers near the boundaries of memory regions. */
    private static final int[] EDGES = {0, 0x100, 0x4C00, 0x5400, 0x5C00, 0x5D00, 0x5F00, 0x5F20, 0x6000, 0x6040};

    private static final int[] SPRITES = {0, 1, 2, 5};

    private RandomCode() {}

    static Cartridge bytes(Random random) {
        byte[] noise = new byte[random.nextInt(40) == 0 ? MemoryMap.ROM_SIZE : 1 + random.nextInt(300)];
        random.nextBytes(noise);
        Rom rom = new Rom().kind(0, 1).kind(2, 2).raw(noise);
        rom.main = rom.here() - 1 - random.nextInt(Math.min(noise.length, 300));
        rom.vblankHandler = MemoryMap.ROM + random.nextInt(noise.length);
        return rom.cartridge();
    }

    /** Legal instructions in main, handlers, jobs and a system proc, which get much further than random bytes. */
    public static Cartridge instructions(Random random) {
        Rom rom = new Rom();
        int proc = rom.here();
        run(rom.add(Operation.ENTER), random).add(Operation.RET);
        rom.timerHandler = rom.here();
        run(rom, random).add(Operation.RETI);
        for (int sprites : SPRITES) {
            int entry = rom.kind(sprites, 1).here();
            run(rom, random)
                    .add(Operation.CALL, value(proc))
                    .add(Operation.YIELD)
                    .add(Operation.JMP, value(entry));
        }
        rom.main = rom.here();
        rom.addWord(Operation.MOV, at(IoRegister.TIMER), value(random.nextInt(3) * 50));
        if (random.nextInt(3) == 0) {
            rom.addWord(Operation.MOV, reg(Register.SP), value(nearEdge(random)));
        }
        int loop = rom.here();
        run(rom, random).add(Operation.SPAWN, value(random.nextInt(SPRITES.length)));
        return rom.add(Operation.DISPATCH).add(Operation.JMP, value(loop)).cartridge();
    }

    private static Rom run(Rom rom, Random random) {
        rom.addWord(Operation.MOV, reg(Register.X), value(nearEdge(random)));
        rom.addWord(Operation.MOV, reg(Register.Y), value(nearEdge(random)));
        rom.addWord(Operation.MOV, reg(Register.D), value(random.nextInt(3) * random.nextInt(0x180)));
        for (int n = random.nextInt(3); n > 0; n--) {
            rom.add(instruction(random, rom.here()));
        }
        return rom;
    }

    private static Instruction instruction(Random random, int here) {
        Operation operation = pick(random, List.of(Operation.values()));
        if (random.nextInt(4) == 0) {
            operation = pick(random, List.of(Operation.MOV, Operation.PUSH, Operation.POP));
        }
        while (true) {
            List<Operand> operands = new ArrayList<>();
            for (OperandRole role : operation.roles()) {
                operands.add(
                        switch (role) {
                            case TARGET -> value(here + pick(random, List.of(0, 2, 2, 3, -4, -0x1000)));
                            case TABLE -> new Operand.Table(nearEdge(random) & 0xFFFF, 1 + random.nextInt(256));
                            default -> operand(random);
                        });
            }
            Instruction instruction = new Instruction(operation, pick(random, List.of(OperandSize.values())), operands);
            if (instruction.legal()) {
                return instruction;
            }
        }
    }

    private static Operand operand(Random random) {
        AddressingMode mode = pick(random, AddressingMode.ALL);
        int range = mode.greatest() - mode.least() + 1;
        int number = range > 0xFFFF && random.nextBoolean() ? nearEdge(random) : random.nextInt(Math.min(range, 40));
        return mode.operand().apply(mode.least() + number);
    }

    private static int nearEdge(Random random) {
        return EDGES[random.nextInt(EDGES.length)] + random.nextInt(7) - 3;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
