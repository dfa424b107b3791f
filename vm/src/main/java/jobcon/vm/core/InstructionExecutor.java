package jobcon.vm.core;

import jobcon.spec.debuginfo.DebugStatement;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import org.jspecify.annotations.Nullable;

/**
 * The reference implementation of the instruction set: executes any one instruction, with every check. The
 * {@link FastInterpreter} is a fast path for the common cases.
 */
final class InstructionExecutor {
    private final Cpu cpu;
    private final JobTurn turn;
    private final CpuStack stack;
    private final MemoryBus bus;
    private final InterruptController interrupts;
    private final JobDispatcher dispatcher;
    private final JobInstructions jobs;
    private final OperandAccess operands;
    private final PredecodedProgram code;
    private final DebugStatementExecutor debugStatements;
    /** By offset in the ROM. An entry is filled when its instruction first comes here. */
    private final @Nullable PreparedInstruction[] prepared;

    InstructionExecutor(MachineComponents components) {
        cpu = components.cpu;
        turn = components.turn;
        stack = components.stack;
        bus = components.bus;
        interrupts = components.interrupts;
        dispatcher = components.dispatcher;
        code = components.code;
        debugStatements = new DebugStatementExecutor(components);
        prepared = new PreparedInstruction[components.program.rom().length()];
        jobs = new JobInstructions(components);
        operands = new OperandAccess(cpu, turn, components.table, bus);
    }

    /**
     * Runs the instruction at pc, and returns its cycles. After a fault the registers are as they were before it.
     *
     * <p>This method is longer than the 325 bytes that HotSpot inlines, so the executor is compiled once, and not again
     * inside each caller.
     */
    int execute() {
        int pc = cpu.pc;
        PreparedInstruction instruction = instructionAt(pc);
        byte[] cells = cpu.cells;
        int x = CellLayout.wordAt(cells, CellLayout.X);
        int y = CellLayout.wordAt(cells, CellLayout.Y);
        int sp = cpu.sp();
        boolean inSystemProc = turn.inSystemProc;
        try {
            cpu.pc = instruction.next;
            Operation operation = instruction.operation;
            if (instruction.needsTurn && !turn.open()) {
                turn.require(operation.mnemonic());
            } else if (instruction.illegalInTurn && turn.open()) {
                turn.forbid(operation.mnemonic());
            }
            int popped = operation == Operation.POP ? stack.pop(instruction.size, "pop") : 0;
            operands.fetch(instruction.operands);
            switch (operation.group()) {
                case MOVE -> move(instruction, popped);
                case ARITHMETIC, LOGIC, SHIFT -> calculate(instruction);
                case BRANCH -> cpu.jump(cpu.alu.holds(operation) ? value(0) : cpu.pc);
                case FLOW -> flow(instruction);
                case SYSTEM -> system(operation);
                case JOBS -> job(operation);
            }
        } catch (CpuFault fault) {
            cpu.pc = pc;
            CellLayout.setWord(cells, CellLayout.X, x);
            CellLayout.setWord(cells, CellLayout.Y, y);
            cpu.setSp(sp);
            turn.inSystemProc = inSystemProc;
            throw fault;
        }
        cpu.instructions++;
        int perByte = instruction.cyclesPerByte;
        return instruction.cycles + (perByte == 0 ? 0 : perByte * value(instruction.operands.length - 1));
    }

    private PreparedInstruction instructionAt(int pc) {
        int offset = pc - MemoryMap.ROM;
        PreparedInstruction known = offset >= 0 && offset < prepared.length ? prepared[offset] : null;
        return known != null ? known : prepare(pc);
    }

    private PreparedInstruction prepare(int pc) {
        DecodedInstruction decoded = code.decoded(pc);
        if (decoded == null) {
            throw pc < MemoryMap.ROM
                    ? new CpuFault(FaultCause.OUTSIDE_ROM, "the program has run off the end of ROM")
                    : new CpuFault(FaultCause.ILLEGAL_INSTRUCTION, "the bytes at " + Hex.address(pc) + " are not code");
        }
        PreparedInstruction instruction = new PreparedInstruction(decoded);
        prepared[pc - MemoryMap.ROM] = instruction;
        return instruction;
    }

    private void move(PreparedInstruction instruction, int popped) {
        switch (instruction.operation) {
            case MOV, MOVU, LEA -> operands.write(instruction, 0, value(1));
            case MOVS -> operands.write(instruction, 0, (byte) value(1));
            case XCHG -> {
                operands.write(instruction, 1, value(0));
                operands.write(instruction, 0, value(1));
            }
            case PUSH -> stack.push(instruction.size, value(0), "push");
            case POP -> operands.write(instruction, 0, popped);
            case COPY -> bus.copy(value(0), value(1), value(2));
            case FILL -> bus.fill(value(0), value(1), value(2));
            case LOAD -> bus.load(value(0), value(1), value(2), value(3));
            default -> throw unknown(instruction.operation);
        }
    }

    private void calculate(PreparedInstruction instruction) {
        Operation operation = instruction.operation;
        int result = cpu.alu.apply(operation, value(0), value(1), 8 * instruction.operands[0].size.bytes());
        if (instruction.operands[0].writes) {
            operands.write(instruction, 0, result);
        }
    }

    private void flow(PreparedInstruction instruction) {
        switch (instruction.operation) {
            case JMP, JMP_INDIRECT -> cpu.jump(value(0));
            case JMP_TABLE -> cpu.jump(tableEntry(instruction));
            case CALL, CALL_INDIRECT -> call(value(0));
            case CALL_TABLE -> call(tableEntry(instruction));
            case RET -> stack.ret();
            case ENTER -> stack.enterSystemProc();
            default -> throw unknown(instruction.operation);
        }
    }

    private void system(Operation operation) {
        switch (operation) {
            case NOP -> {
                DebugStatement statement = code.statement((cpu.pc - 1) & 0xFFFF);
                if (statement != null) {
                    debugStatements.execute(statement);
                }
            }
            case BRK -> {}
            case SEC, CLC -> cpu.alu.setCarry(operation == Operation.SEC);
            case EI, DI -> cpu.masked = operation == Operation.DI;
            case RETI -> interrupts.leave();
            case WAIT -> interrupts.beginWait(Cpu.Activity.WAITING_FOR_VBLANK);
            case WAIT_TIMER -> interrupts.beginWait(Cpu.Activity.WAITING_FOR_TIMER);
            default -> throw unknown(operation);
        }
    }

    private void job(Operation operation) {
        switch (operation) {
            case DISPATCH -> dispatcher.openPass();
            case YIELD -> dispatcher.yieldTurn(1, "yield");
            case SLEEP -> dispatcher.yieldTurn(value(0), "sleep");
            case SPAWN -> jobs.spawn(value(0));
            case SPAWN_AT -> jobs.spawn(value(0), value(1));
            case BECOME -> jobs.become(value(0), turn.slot);
            case BECOME_AT -> jobs.become(value(0), value(1));
            case EXIT -> jobs.kill(turn.slot);
            case KILL -> jobs.kill(value(0));
            case KILL_GROUP -> jobs.killGroup(value(0));
            case NEXT, NEXT_KIND, NEXT_GROUP -> jobs.next(operation, value(0));
            case FIND -> jobs.find(value(0));
            default -> throw unknown(operation);
        }
    }

    private void call(int target) {
        int next = cpu.pc;
        cpu.jump(target);
        stack.push(OperandSize.WORD, next, "call");
    }

    private int tableEntry(PreparedInstruction instruction) {
        int entries = instruction.tableEntries;
        if (value(1) >= entries) {
            throw new CpuFault(
                    FaultCause.OUTSIDE_TABLE,
                    "the index is " + value(1) + ", but the table's last entry is " + (entries - 1));
        }
        return bus.read(value(0) + 2 * value(1), OperandSize.WORD);
    }

    private int value(int operand) {
        return operands.value(operand);
    }

    private static IllegalStateException unknown(Operation operation) {
        return new IllegalStateException("nothing runs " + operation);
    }
}
