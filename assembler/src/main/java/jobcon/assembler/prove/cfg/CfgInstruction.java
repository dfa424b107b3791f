package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import jobcon.assembler.layout.CompiledDebugStatement;
import jobcon.assembler.layout.OperandUse;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/** A vertex of the control-flow graph: one instruction, its successors, and the registers that it reads and writes. A later build may take the object over, with a new id and address. */
public final class CfgInstruction {
    /** How control leaves an instruction. */
    public enum Flow {
        FALL_THROUGH,
        BRANCH,
        JUMP,
        CALL,
        RETURN,
        /** Restarts as another kind of job. */
        BECOME,
        /** {@code exit}, {@code reti} or a reset. */
        END
    }

    public static final int NEW = -1;

    /** The index among the program's instructions, in address order. */
    public int id;

    /** The id that this object had in the previous build, or {@link #NEW}. */
    public int previousId = NEW;

    /** Whether an operand has another value than in the previous build. The address of a direct jump does not count. */
    public boolean operandsChanged;

    /** Whether its successors or traits differ from those in the previous build. */
    public boolean linksChanged;

    public final Symbol.BlockSymbol block;

    /** The kind id of its block, if that is a job. */
    public final int kindId;

    public final boolean startsBlock;
    public PlacedItem placed;
    public Instruction instruction;
    public final Operation operation;
    public final Flow flow;
    public final boolean inLibrary;

    /** A mask of {@link InstructionTrait#bit}s. */
    public int traits;

    /** The traits that do not depend on where the instruction leads. */
    private final int ownTraits;

    private final Operand[] operands;
    private final OptionalInt stackGrowth;

    /** The {@link RegisterCells} that the instruction reads, uses in addresses, and writes. */
    public int reads;

    public int addressing;
    public int writes;
    /** The cells of the registers that {@code [x+]} and {@code [-x]} step. */
    public int stepped;

    public boolean usesStackOperand;

    /** The cell that a shift reads only to move a bit into C. */
    public int intoCarry;

    boolean alwaysBranches;

    /** The next instruction in the block; null if data or the block's end comes first. */
    public @Nullable CfgInstruction next;

    /** The known targets of a branch, jump, call or {@code become}. */
    public List<CfgInstruction> targets = List.of();

    /** Whether there may be targets other than the known ones. */
    public boolean hasUnknownTargets;

    /** The likely targets of a {@code become} whose targets are not all known. */
    public List<CfgInstruction> likelyTargets = List.of();

    /** The location of a destination that the instruction's {@code .targets} omit. */
    public @Nullable SourceSite omittedTarget;

    /** The source text of a target that is not an instruction. */
    public @Nullable String invalidTarget;

    CfgInstruction(
            int id,
            Symbol.BlockSymbol block,
            int kindId,
            boolean startsBlock,
            PlacedItem placed,
            Instruction instruction) {
        this.id = id;
        this.block = block;
        this.kindId = kindId;
        this.startsBlock = startsBlock;
        this.placed = placed;
        this.instruction = instruction;
        inLibrary = placed.item().site().inLibrary();
        operation = instruction.operation();
        operands = new Operand[instruction.operands().size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = instruction.operands().get(i);
        }
        flow = InstructionEffects.flowOf(this);
        InstructionEffects.noteRegisterUse(this);
        stackGrowth = InstructionEffects.stackGrowthOf(this);
        InstructionEffects.deriveTraits(this);
        ownTraits = traits;
    }

    /** Whether this object can stand for the same statement in a later build: only the values of its operands may differ, and not their effect on registers or the stack. */
    boolean canMoveTo(int newKindId, boolean newStartsBlock, PlacedItem to, Instruction updated) {
        if (kindId != newKindId
                || startsBlock != newStartsBlock
                || operation != updated.operation()
                || (to.debug() != null && !debugReads(placed).equals(debugReads(to)))) {
            return false;
        }
        if (isDirectJump() ? updated.operands().get(0) instanceof Operand.Value : isEqual(updated)) {
            return true;
        }
        CfgInstruction other = new CfgInstruction(id, block, kindId, startsBlock, to, updated);
        return !usesStackOperand
                && !other.usesStackOperand
                && instruction.size() == updated.size()
                && flow == other.flow
                && reads == other.reads
                && addressing == other.addressing
                && writes == other.writes
                && stepped == other.stepped
                && intoCarry == other.intoCarry
                && ownTraits == other.traits
                && stackGrowth.equals(other.stackGrowth);
    }

    /** Takes its place in a later build, with no links yet. */
    void moveTo(int newId, PlacedItem to, Instruction updated) {
        operandsChanged = !isDirectJump() && !isEqual(updated);
        if (operandsChanged || isDirectJump()) {
            for (int i = 0; i < operands.length; i++) {
                operands[i] = updated.operands().get(i);
            }
        }
        previousId = id;
        id = newId;
        placed = to;
        instruction = updated;
        traits = ownTraits;
        next = null;
        targets = List.of();
        likelyTargets = List.of();
        hasUnknownTargets = false;
        alwaysBranches = false;
        omittedTarget = null;
        invalidTarget = null;
    }

    @SuppressWarnings("ReferenceEquality") // Only a short cut: layout keeps an instruction that is unchanged.
    private boolean isEqual(Instruction other) {
        return instruction == other || instruction.equals(other);
    }

    private static List<OperandUse> debugReads(PlacedItem item) {
        CompiledDebugStatement debug = item.debug();
        return debug == null ? List.of() : debug.reads();
    }

    /** Whether this is a branch, jump or call to a constant address. */
    public boolean isDirectJump() {
        return (flow == Flow.BRANCH || flow == Flow.JUMP || flow == Flow.CALL)
                && operands.length == 1
                && operands[0] instanceof Operand.Value;
    }

    public SourceSite site() {
        return placed.item().site();
    }

    /** Whether structured flow produced the instruction. */
    public boolean isGenerated() {
        return block.section.isGenerated(placed.item());
    }

    public Operand operand(int index) {
        return operands[index];
    }

    public int operandCount() {
        return operands.length;
    }

    public boolean isRegister(int index, Register register) {
        return operand(index) instanceof Operand.Reg reg && reg.register() == register;
    }

    /** Null unless the operand is an {@link Operand.Memory}. */
    public Operand.@Nullable Base base(int index) {
        return operand(index) instanceof Operand.Memory memory ? memory.base() : null;
    }

    /** The operands, or what a {@code log} or {@code check} reads. */
    public List<OperandUse> operandUses() {
        CompiledDebugStatement debug = placed.debug();
        if (debug != null) {
            return debug.reads();
        }
        List<OperandUse> uses = new ArrayList<>(operands.length);
        for (int i = 0; i < operands.length; i++) {
            uses.add(new OperandUse(
                    written(i),
                    operands[i],
                    instruction.operandSize(i),
                    placed.fields().get(i)));
        }
        return uses;
    }

    /** Whether an operand lies in the running job's work area or sprites. */
    public boolean isInOwnJob(int index) {
        return base(index) == Operand.Base.ME || base(index) == Operand.Base.SPR;
    }

    /** Whether this is {@code copy}, {@code fill} or {@code load}. */
    public boolean isBlockMove() {
        return operation.cyclesPerByte() > 0;
    }

    public int operandBytes(int index) {
        return instruction.operandSize(index).bytes();
    }

    public OperandRole role(int index) {
        return operation.roles().get(index);
    }

    public boolean writesFirstOperand() {
        return !operation.roles().isEmpty() && role(0).writes();
    }

    public boolean losesRegisters() {
        return (traits & (InstructionTrait.YIELDS.bit | InstructionTrait.DISPATCHES.bit)) != 0;
    }

    public Expr<SourceSite> written(int index) {
        return placed.item().expressions().get(index);
    }

    /** The source text without a label, for messages. */
    public String text() {
        return site().origin().code().strip().replaceFirst("^@?\\w+:\\s*", "").replaceAll("\\s+", " ");
    }

    public boolean has(InstructionTrait trait) {
        return (traits & trait.bit) != 0;
    }

    /** Whether this is the given operation, {@code push} or {@code pop}, on {@code f}. */
    public boolean movesFlags(Operation pushOrPop) {
        return operation == pushOrPop && isRegister(0, Register.F);
    }

    public boolean fallsThrough() {
        return flow == Flow.FALL_THROUGH || (flow == Flow.BRANCH && !alwaysBranches) || flow == Flow.CALL;
    }

    /** Whether control always flows from here to another instruction, with no branch between them. */
    public boolean alwaysReaches(CfgInstruction to) {
        // Floyd's cycle detection: the second cursor moves at half the speed.
        CfgInstruction step = this;
        CfgInstruction behind = this;
        for (boolean both = false; step != null && step.id != to.id; both = !both) {
            step = step.onlySuccessor();
            behind = both ? Objects.requireNonNull(behind.onlySuccessor()) : behind;
            if (behind.equals(step)) {
                return false;
            }
        }
        return step != null;
    }

    /** Null unless there is exactly one. A call with one target is stepped over. */
    private @Nullable CfgInstruction onlySuccessor() {
        if (flow == Flow.JUMP) {
            return targets.size() == 1 && !hasUnknownTargets ? targets.get(0) : null;
        }
        return fallsThrough() && flow != Flow.BRANCH && targets.size() <= 1 ? next : null;
    }

    /** The n of an operand {@code [sp+n]} that lies on the stack; otherwise a negative number. */
    public int stackOffset(int index) {
        return operand(index) instanceof Operand.Memory memory && memory.base() == Operand.Base.SP
                ? (short) memory.offset()
                : -1;
    }

    /** The change in stack depth, in bytes; empty if {@code sp} gets an unknown value. */
    public OptionalInt stackGrowth() {
        return stackGrowth;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    /** Cheaper than an identity hash, and the same in every run. */
    @Override
    public int hashCode() {
        return id;
    }
}
