package jobcon.vm.core;

import static jobcon.vm.core.Rom.at;
import static jobcon.vm.core.Rom.reg;
import static jobcon.vm.core.Rom.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.JobOrder;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.vm.core.SchedulerModel.Command;
import jobcon.vm.core.SchedulerModel.Kind;

/**
 * A random program of jobs that spawn, change, kill and look for one another, and never fault. Each round of its main
 * loop runs some commands and a pass, and writes DEBUG_EXIT. Timer interrupts and a tone run throughout.
 */
final class JobScripts {
    /** By kind. A job only ever becomes one of the first four, which fit any job of their class. */
    private static final int[] SPRITES = {0, 0, 1, 1, 0, 1, 2, 5};

    private static final int TICKS = 0x100;

    final List<Kind> kinds = new ArrayList<>();
    final List<Command> round = new ArrayList<>();
    final JobOrder order;

    private final Random random;

    JobScripts(long seed) {
        random = new Random(seed);
        order = random.nextBoolean() ? JobOrder.SLOT : JobOrder.KIND;
        for (int sprites : SPRITES) {
            List<Command> script = new ArrayList<>();
            for (int n = random.nextInt(7); n > 0; n--) {
                // Only after a yield can a job become another, or a turn might never end.
                boolean yielded = script.stream().anyMatch(line -> line.operation() == Operation.YIELD);
                script.add(random.nextInt(3) == 0 ? turnCommand(sprites, yielded) : command(yielded));
            }
            script.add(new Command(Operation.YIELD, 0, 0));
            kinds.add(new Kind(sprites, random.nextInt(8), script));
        }
        for (int i = 0; i < 6; i++) {
            round.add(i < 3 ? new Command(Operation.SPAWN, random.nextInt(SPRITES.length), 0) : command(true));
        }
    }

    Cartridge cartridge() {
        Rom rom = new Rom();
        rom.order = order;
        rom.timerHandler = rom.here();
        rom.addWord(Operation.INC, at(TICKS))
                .add(Operation.MOV, reg(Register.A), at(IoRegister.RANDOM))
                .add(Operation.MOV, at(IoRegister.VOICE_PITCH), reg(Register.A))
                .add(Operation.RETI);
        for (Kind kind : kinds) {
            int entry = rom.kind(kind.sprites(), kind.group()).here();
            for (Command command : kind.script()) {
                rom.add(Operation.MOV, at(IoRegister.DEBUG_OUT), Operand.JobInfo.SLOT);
                rom.add(Operation.MOV, at(IoRegister.DEBUG_OUT), Operand.JobInfo.KIND);
                emit(rom, command);
            }
            rom.add(Operation.JMP, value(entry));
        }
        rom.main = rom.here();
        int loop = rom.addWord(Operation.MOV, at(IoRegister.TIMER), value(3)).here();
        round.forEach(command -> emit(rom, command));
        return rom.add(Operation.DISPATCH)
                .add(Operation.MOV, at(IoRegister.DEBUG_EXIT), value(0))
                .add(order == JobOrder.SLOT ? Operation.WAIT : Operation.WAIT_TIMER)
                .add(Operation.JMP, value(loop))
                .cartridge();
    }

    private static void emit(Rom rom, Command command) {
        Operation operation = command.operation();
        if (operation == Operation.MOV) {
            rom.add(operation, at(IoRegister.JOB_PAUSE), value(command.first()));
            return;
        }
        List<Operand> operands = List.of(value(command.first()), value(command.second()));
        rom.add(Operation.MOV, reg(Register.A), value(command.second()));
        rom.add(new Instruction(
                operation,
                OperandSize.BYTE,
                operands.subList(0, operation.roles().size())));
        if (Set.of("spawn", "next", "find").contains(operation.mnemonic())) {
            rom.add(Operation.MOV, at(IoRegister.DEBUG_OUT), reg(Register.A));
        }
    }

    private Command turnCommand(int sprites, boolean mayBecome) {
        return switch (random.nextInt(6)) {
            case 0 -> new Command(Operation.EXIT, 0, 0);
            case 1 -> new Command(Operation.SLEEP, random.nextInt(5), 0);
            case 2, 3 ->
                mayBecome
                        ? new Command(Operation.BECOME, (sprites == 0 ? 0 : 2) + random.nextInt(2), 0)
                        : new Command(Operation.YIELD, 0, 0);
            default -> new Command(Operation.YIELD, 0, 0);
        };
    }

    private Command command(boolean mayBecome) {
        int kind = random.nextInt(SPRITES.length);
        int anySlot = random.nextInt(8) == 0 ? SchedulerModel.NONE : slot(random.nextInt(2));
        return switch (random.nextInt(12)) {
            case 0 -> new Command(Operation.SPAWN_AT, kind, slot(SPRITES[kind]));
            case 1, 2 ->
                mayBecome
                        ? new Command(Operation.BECOME_AT, kind % 4, slot(SPRITES[kind % 4]))
                        : new Command(Operation.NEXT, 0, anySlot);
            case 3, 4 -> new Command(Operation.KILL, anySlot, 0);
            case 5 -> new Command(Operation.KILL_GROUP, random.nextInt(16) & random.nextInt(16), 0);
            case 6 -> new Command(Operation.NEXT_KIND, kind, anySlot);
            case 7 -> new Command(Operation.NEXT_GROUP, random.nextInt(8), anySlot);
            case 8 -> new Command(Operation.FIND, anySlot, 0);
            case 9 -> new Command(Operation.MOV, random.nextInt(8) & random.nextInt(8), 0);
            default -> new Command(Operation.SPAWN, kind, 0);
        };
    }

    /** A random slot: usually a low one, since those hold jobs. */
    private int slot(int sprites) {
        int spread = random.nextInt(4) == 0 ? 4 : 1;
        return sprites == 0 ? random.nextInt(4 * spread) : 16 + random.nextInt(16 * spread);
    }
}
