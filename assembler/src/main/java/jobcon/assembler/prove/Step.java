package jobcon.assembler.prove;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Role;
import jobcon.spec.machine.IoRegister;
import org.jspecify.annotations.Nullable;

/** A vertex of the control-flow graph: one instruction, its successors, and the registers that it reads and writes. */
final class Step {
    /** How control leaves an instruction. */
    enum Flow {
        ON,
        BRANCH,
        JUMP,
        CALL,
        RETURN,
        /** Restarts as another kind of job. */
        BECOME,
        /** {@code exit}, {@code reti} or a reset. */
        END
    }

    private static final int[] FLAGS_READ = Arrays.stream(Operation.values())
            .mapToInt(operation -> Cells.of(operation.flagsRead()))
            .toArray();
    private static final int[] FLAGS_SET = Arrays.stream(Operation.values())
            .mapToInt(operation -> Cells.of(operation.flagsSet()))
            .toArray();
    private static final Operand RESET = new Operand.Memory(Operand.Base.ABSOLUTE, IoRegister.RESET.address());

    /** The index among the program's instructions, in address order. */
    final int id;

    final Symbol.BlockName block;

    /** The kind id of its block, if that is a job. */
    final int kindId;

    final boolean startsBlock;
    final Placed placed;
    final Instruction instruction;
    final Operation operation;
    final Flow flow;
    final Set<Trait> traits = EnumSet.noneOf(Trait.class);

    /** The {@link Cells} that the instruction reads, uses in addresses, and writes. */
    int reads;

    int addressing;
    int writes;
    boolean usesStackOperand;

    /** The cell that a shift reads only to move a bit into C. */
    int intoCarry;

    /** Whether this is a branch that is always taken. */
    boolean alwaysBranches;

    /** The next instruction in the block; null if data or the block's end comes first. */
    @Nullable
    Step next;

    /** The known targets of a branch, jump, call or {@code become}. */
    List<Step> targets = List.of();

    /** Whether there may be targets other than the known ones. */
    boolean open;

    /** The likely targets of a {@code become} whose targets are not all known. */
    List<Step> guesses = List.of();

    /** The location of a destination that the instruction's {@code .targets} omit. */
    @Nullable
    Site omitted;

    /** The source text of a target that is not an instruction. */
    @Nullable
    String stray;

    Step(int id, Symbol.BlockName block, Placed placed, Instruction instruction, AddressTable addresses) {
        this.id = id;
        this.block = block;
        kindId = addresses.kindIdOf(block);
        startsBlock = placed.address() == addresses.startOf(block.section);
        this.placed = placed;
        this.instruction = instruction;
        operation = instruction.operation();
        flow = flow();
        for (int i = 0; i < instruction.operands().size(); i++) {
            noteOperand(operand(i), operation.roles().get(i));
        }
        noteOperation();
    }

    Site site() {
        return placed.item().site();
    }

    Operand operand(int index) {
        return instruction.operands().get(index);
    }

    Expr<Site> written(int index) {
        return placed.item().expressions().get(index);
    }

    /** The source text without a label, for messages. */
    String text() {
        return site().origin().code().strip().replaceFirst("^@?\\w+:\\s*", "").replaceAll("\\s+", " ");
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Whether this is the given operation, {@code push} or {@code pop}, on {@code f}. */
    boolean movesFlags(Operation pushOrPop) {
        return operation == pushOrPop && operand(0) instanceof Operand.Reg reg && reg.register() == Register.F;
    }

    boolean goesOn() {
        return flow == Flow.ON || (flow == Flow.BRANCH && !alwaysBranches) || flow == Flow.CALL;
    }

    /** The n of an operand {@code [sp+n]} that lies on the stack; otherwise a negative number. */
    int stackOffset(int index) {
        return operand(index) instanceof Operand.Memory memory && memory.base() == Operand.Base.SP
                ? (short) memory.offset()
                : -1;
    }

    /** The change in stack depth, in bytes; empty if {@code sp} gets an unknown value. */
    OptionalInt growth() {
        if (has(Trait.WRITES_SP)) {
            Operand by = instruction.operands().get(instruction.operands().size() - 1);
            if (by instanceof Operand.Value value && (operation == Operation.ADD || operation == Operation.SUB)) {
                return OptionalInt.of((short) value.value() * (operation == Operation.ADD ? -1 : 1));
            }
            boolean relative = by instanceof Operand.Memory memory && memory.base() == Operand.Base.SP;
            return relative && operation == Operation.LEA ? OptionalInt.of(-stackOffset(1)) : OptionalInt.empty();
        }
        int bytes = instruction.size().bytes();
        return OptionalInt.of(operation == Operation.PUSH ? bytes : operation == Operation.POP ? -bytes : 0);
    }

    private Flow flow() {
        return switch (operation) {
            case JMP, JMP_INDIRECT, JMP_TABLE -> Flow.JUMP;
            case CALL, CALL_INDIRECT, CALL_TABLE -> Flow.CALL;
            case RET -> Flow.RETURN;
            case RETI, EXIT -> Flow.END;
            case BECOME -> Flow.BECOME;
            case BECOME_AT -> operand(1) == Operand.JobInfo.SLOT ? Flow.BECOME : Flow.ON;
            case KILL -> operand(0) == Operand.JobInfo.SLOT ? Flow.END : Flow.ON;
            case MOV -> operand(0).equals(RESET) ? Flow.END : Flow.ON;
            default -> operation.group() == Operation.Group.BRANCH ? Flow.BRANCH : Flow.ON;
        };
    }

    private void noteOperand(Operand operand, Role role) {
        addressing |= Cells.addressing(operand);
        writes |= Cells.stepped(operand);
        if (operand instanceof Operand.Reg reg) {
            reads |= role.reads() ? Cells.of(reg.register()) : 0;
            writes |= role.writes() ? Cells.of(reg.register()) : 0;
            if (role.writes() && reg.register() == Register.SP) {
                traits.add(Trait.WRITES_SP);
            }
        } else if (operand instanceof Operand.Memory memory) {
            usesStackOperand |= memory.base() == Operand.Base.SP;
            if (memory.base() == Operand.Base.ME || memory.base() == Operand.Base.SPR) {
                traits.add(Trait.USES_JOB);
            }
        } else if (operand instanceof Operand.JobInfo) {
            traits.add(Trait.USES_JOB);
        }
    }

    private void noteOperation() {
        IgnoredBytes ignored = IgnoredBytes.of(instruction);
        reads &= ~ignored.cells();
        intoCarry = ignored.intoCarry();
        if (has(Trait.WRITES_SP) && growth().isEmpty()) {
            traits.add(Trait.LOADS_SP);
        }
        switch (operation) {
            case RETI -> traits.add(Trait.ENDS_INTERRUPT);
            case SPAWN, SPAWN_AT -> {
                traits.add(Trait.SPAWNS);
                writes |= Cells.A | Cells.X | Cells.Y;
            }
            case FIND -> writes |= Cells.A | Cells.X | Cells.Y;
            case NEXT, NEXT_KIND, NEXT_GROUP -> {
                reads |= Cells.A;
                writes |= Cells.A | Cells.X | Cells.Y;
            }
            case YIELD, SLEEP -> traits.addAll(EnumSet.of(Trait.GIVES_WAY, Trait.LEAVES));
            case DISPATCH -> traits.add(Trait.DISPATCHES);
            case KILL, KILL_GROUP, BECOME_AT -> traits.add(flow == Flow.ON ? Trait.KILLS : Trait.LEAVES);
            default -> {}
        }
        if (flow == Flow.END || flow == Flow.BECOME) {
            traits.add(Trait.LEAVES);
        }
        if (operation.needsTurn()) {
            traits.add(Trait.NEEDS_TURN);
        } else if (operation.illegalInTurn() || has(Trait.WRITES_SP)) {
            traits.add(Trait.ILLEGAL_IN_TURN);
        }
        reads |= addressing | FLAGS_READ[operation.ordinal()];
        writes |= FLAGS_SET[operation.ordinal()];
    }
}
