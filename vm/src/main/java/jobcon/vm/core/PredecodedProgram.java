package jobcon.vm.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import jobcon.spec.debuginfo.DebugStatement;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.InstructionDecoder;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/**
 * The program, decoded as it is first reached. Each address has an entry of four ints for the {@link FastInterpreter}.
 * An all-zero entry makes the interpreter defer to the {@link InstructionExecutor}, which is also how breakpoints work.
 */
final class PredecodedProgram {
    static final int ENTRY_SIZE = 4;

    /** The {@link FastOpcode} in bits 0 to 7, the cycles in 8 to 15, and the next instruction's address above them. */
    static final int HEAD = 0;

    /** A {@link PackedOperand}; or a target; or a table's address, with its number of entries in the top half. */
    static final int FIRST = 1;

    /** A {@link PackedOperand}. */
    static final int SECOND = 2;

    /** The auto-increment of x as a signed byte, with that of y in the next byte. */
    static final int STEPS = 3;

    /** Replaces the steps in an entry that has a debugger's trap. */
    private static final int TRAP = 1 << 16;
    /** Replaces the steps in the entry of a {@code yield}. */
    private static final int PLAIN_YIELD = 1 << 17;
    /** The most bytes that {@link #decodeFrom} decodes before they are needed. */
    private static final int DECODE_AHEAD = 64;

    final int[] entries = new int[MemoryMap.SIZE * ENTRY_SIZE];

    /** Every set of translations that the machine has. */
    final List<Translations> translations = new ArrayList<>();

    private final @Nullable DecodedInstruction[] decoded;
    private final @Nullable TraceFilter[] traceFilters;
    private final @Nullable DebugStatement[] statements;
    private final BitSet plainTraps = new BitSet();
    private final BitSet skippableTraps = new BitSet();
    private final Map<Integer, TrapGuard> guards = new HashMap<>();

    /** The instructions that only the watch keeps from the interpreter, and that translated code may run. */
    private final BitSet checkedWriters = new BitSet();

    private final BitSet uncheckedWriters = new BitSet();
    private WriteWatch watch = WriteWatch.NONE;
    private final byte[] cells;
    private final IntUnaryOperator memory;
    private final MemoryBus bus;

    /** The ROM must already be loaded into the cells. Bytes past its length are 0, an illegal opcode. */
    PredecodedProgram(byte[] cells, MemoryBus bus, int romLength, List<DebugStatement> debugStatements) {
        this.cells = cells;
        this.bus = bus;
        memory = address -> cells[address];
        decoded = new DecodedInstruction[romLength];
        traceFilters = new TraceFilter[romLength];
        statements = new DebugStatement[debugStatements.isEmpty() ? 0 : MemoryMap.ROM_SIZE];
        for (DebugStatement statement : debugStatements) {
            statements[statement.address() - MemoryMap.ROM] = statement;
        }
    }

    @Nullable
    DecodedInstruction decoded(int address) {
        int index = address - MemoryMap.ROM;
        if (index < 0 || index >= decoded.length) {
            return null;
        }
        if (decoded[index] == null) {
            InstructionDecoder.decode(memory, address).ifPresent(this::add);
        }
        return decoded[index];
    }

    /** Decodes the instructions from an address up to the next that is already decoded. Returns whether there was any. */
    boolean decodeFrom(int address) {
        int at = address;
        while (at < MemoryMap.SIZE && at - address < DECODE_AHEAD && entries[at * ENTRY_SIZE + HEAD] == 0) {
            DecodedInstruction code = decoded(at);
            if (code == null) {
                break;
            }
            at = code.end();
        }
        return at > address;
    }

    /** The {@code log} or {@code check} that the {@code nop} at an address stands for. */
    @Nullable
    DebugStatement statement(int address) {
        int index = address - MemoryMap.ROM;
        return index >= 0 && index < statements.length ? statements[index] : null;
    }

    /** Whether the instruction at an address is a {@code yield} that is decoded and has no trap. */
    boolean isPlainYield(int address) {
        return entries[address * ENTRY_SIZE + STEPS] == PLAIN_YIELD;
    }

    /** Whether the {@link FastInterpreter} runs the instruction at an address, unless an operand is out of range. */
    boolean isFast(int address) {
        return (entries[address * ENTRY_SIZE + HEAD] & 0xFF) != FastOpcode.GENERAL;
    }

    /** Null unless the address has an instruction that is decoded. */
    @Nullable
    TraceFilter traceFilter(int address) {
        int index = address - MemoryMap.ROM;
        return index >= 0 && index < traceFilters.length ? traceFilters[index] : null;
    }

    /** Sets or clears a debugger's trap. Does nothing at an address with no instruction. */
    void trap(int address, boolean on) {
        DecodedInstruction code = decoded(address);
        if (code != null && hasPlainTrap(address) != on) {
            plainTraps.set(address, on);
            updateTrap(code);
        }
    }

    /** Sets a trap that translated code may skip. It is independent of the address's plain trap, and is never cleared. */
    void trapUnless(int address, TrapGuard guard) {
        DecodedInstruction code = decoded(address);
        if (code != null && !guard.equals(guards.put(address, guard))) {
            updateTrap(code);
        }
    }

    /** Keeps every instruction that may write the watched bytes from the interpreter. Nothing may have been decoded yet. */
    void watch(WriteWatch bytes) {
        watch = bytes;
    }

    boolean isCheckedWriter(int address) {
        return checkedWriters.get(address);
    }

    boolean isUncheckedWriter(int address) {
        return uncheckedWriters.get(address);
    }

    boolean hasPlainTrap(int address) {
        return plainTraps.get(address);
    }

    /** Null unless translated code may run the trapped instruction at an address, behind this guard. */
    @Nullable
    TrapGuard guard(int address) {
        return skippableTraps.get(address) ? guards.get(address) : null;
    }

    private void updateTrap(DecodedInstruction code) {
        int address = code.address();
        int entry = address * ENTRY_SIZE;
        Arrays.fill(entries, entry, entry + ENTRY_SIZE, 0);
        add(code);
        boolean guarded = guards.containsKey(address);
        skippableTraps.set(address, guarded && !hasPlainTrap(address) && isFast(address));
        if (guarded || hasPlainTrap(address)) {
            Arrays.fill(entries, entry, entry + ENTRY_SIZE, 0);
            entries[entry + HEAD] = head(FastOpcode.GENERAL, code);
            entries[entry + STEPS] = TRAP;
        }
        for (Translations each : translations) {
            each.trapChanged(address);
        }
    }

    boolean trapped(int address) {
        return entries[address * ENTRY_SIZE + STEPS] == TRAP;
    }

    private static int head(int op, DecodedInstruction code) {
        return op | code.cycles() << 8 | code.end() << 16;
    }

    private void add(DecodedInstruction code) {
        decoded[code.address() - MemoryMap.ROM] = code;
        int entry = code.address() * ENTRY_SIZE;
        Instruction instruction = code.instruction();
        boolean plain = code.end() < MemoryMap.SIZE && statement(code.address()) == null;
        int op = plain ? FastOpcode.of(instruction) : FastOpcode.GENERAL;
        boolean fast = op != FastOpcode.GENERAL && packOperands(instruction, entry);
        boolean watched = !WebBuild.isRunning() && prepareForProbes(code, fast);
        if (!fast || watched) {
            op = FastOpcode.GENERAL;
            Arrays.fill(entries, entry, entry + ENTRY_SIZE, 0);
            entries[entry + STEPS] = plain && instruction.operation() == Operation.YIELD ? PLAIN_YIELD : 0;
        } else if (op == FastOpcode.JMP && entries[entry + FIRST] == code.address()) {
            op = FastOpcode.SPIN;
        } else if (instruction.operation().group() == Operation.Group.BRANCH
                && WaitLoops.startOf(code, this::decodeAfresh).isPresent()) {
            op = FastOpcode.POLL;
            entries[entry + SECOND] = instruction.operation().ordinal();
        }
        entries[entry + HEAD] = head(op, code);
    }

    /** Returns whether the instruction may write watched bytes. */
    private boolean prepareForProbes(DecodedInstruction code, boolean fast) {
        traceFilters[code.address() - MemoryMap.ROM] = TraceFilter.of(code.instruction());
        WriteWatch.Reach reach = watch.reach(code.instruction());
        checkedWriters.set(code.address(), fast && reach == WriteWatch.Reach.CHECKED);
        uncheckedWriters.set(code.address(), reach == WriteWatch.Reach.UNCHECKED);
        return reach != WriteWatch.Reach.NEVER;
    }

    /** Adds no entry, so decoding one instruction never leads on to others. */
    private Optional<DecodedInstruction> decodeAfresh(int address) {
        return InstructionDecoder.decode(memory, address);
    }

    /** Returns whether the interpreter can handle every operand. */
    private boolean packOperands(Instruction instruction, int entry) {
        for (int i = 0; i < instruction.operands().size(); i++) {
            int packed = pack(instruction, i);
            if (packed == PackedOperand.GENERAL) {
                return false;
            }
            entries[entry + FIRST + i] = packed;
            Operand operand = instruction.operands().get(i);
            Register stepped = stepped(operand);
            if (stepped != null) {
                if (!canStepEarly(instruction, i, stepped)) {
                    return false;
                }
                int step = instruction.operandSize(i).bytes() * (operand instanceof Operand.PreDecrement ? -1 : 1);
                entries[entry + STEPS] |= (step & 0xFF) << (stepped == Register.Y ? 8 : 0);
            }
        }
        return true;
    }

    private int pack(Instruction instruction, int index) {
        Operand operand = instruction.operands().get(index);
        OperandRole role = instruction.operation().roles().get(index);
        if (operand instanceof Operand.Table table) {
            boolean inRom = table.address() >= MemoryMap.ROM && table.address() + 2 * table.entries() <= MemoryMap.SIZE;
            return inRom ? table.address() | table.entries() << 16 : PackedOperand.GENERAL;
        }
        if (role == OperandRole.TARGET && operand instanceof Operand.Value target) {
            return target.value() >= MemoryMap.ROM ? target.value() : PackedOperand.GENERAL;
        }
        if (instruction.operation() == Operation.POP && uses(operand, Register.SP)) {
            return PackedOperand.GENERAL;
        }
        return PackedOperand.of(operand, role, instruction.operandSize(index), cells, bus);
    }

    /**
     * The interpreter applies auto-increments after locating the operands and before using them. That is correct only
     * if the operation cannot fall back to the executor afterwards, and no other operand uses the register.
     */
    private static boolean canStepEarly(Instruction instruction, int index, Register stepped) {
        Operation operation = instruction.operation();
        boolean mayGiveUp = switch (operation) {
            case PUSH, POP, DIV, MOD -> true;
            default -> operation.group() == Operation.Group.FLOW;
        };
        if (mayGiveUp) {
            return false;
        }
        return instruction.operands().size() == 1
                || !uses(instruction.operands().get(1 - index), stepped);
    }

    private static boolean uses(Operand operand, Register register) {
        if (operand instanceof Operand.Memory memory) {
            return register
                    == switch (memory.base()) {
                        case X -> Register.X;
                        case Y -> Register.Y;
                        case SP -> Register.SP;
                        default -> null;
                    };
        }
        return register == (operand instanceof Operand.Reg reg ? reg.register() : stepped(operand));
    }

    private static @Nullable Register stepped(Operand operand) {
        if (operand instanceof Operand.PostIncrement up) {
            return up.register();
        }
        return operand instanceof Operand.PreDecrement down ? down.register() : null;
    }
}
