package jobcon.assembler.prove.cfg;

import java.util.Arrays;
import java.util.OptionalInt;
import jobcon.assembler.layout.CompiledDebugStatement;
import jobcon.assembler.layout.OperandUse;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;

/** Works out what a new {@link CfgInstruction} does to control flow, the registers, the stack and jobs. */
final class InstructionEffects {
    private static final int[] FLAGS_READ = Arrays.stream(Operation.values())
            .mapToInt(operation -> RegisterCells.of(operation.flagsRead()))
            .toArray();
    private static final int[] FLAGS_SET = Arrays.stream(Operation.values())
            .mapToInt(operation -> RegisterCells.of(operation.flagsSet()))
            .toArray();
    private static final OptionalInt NO_GROWTH = OptionalInt.of(0);

    private InstructionEffects() {}

    /** Sets the register masks, and the traits that the operands and the operation give directly. */
    static void noteRegisterUse(CfgInstruction step) {
        for (int i = 0; i < step.operandCount(); i++) {
            noteOperand(step, i);
        }
        noteDebugReads(step);
        noteOperation(step);
    }

    /** Call this after {@link #noteRegisterUse}. */
    static OptionalInt stackGrowthOf(CfgInstruction step) {
        if (step.has(InstructionTrait.WRITES_SP)) {
            Operand by =
                    step.instruction.operands().get(step.instruction.operands().size() - 1);
            if (by instanceof Operand.Value value
                    && (step.operation == Operation.ADD || step.operation == Operation.SUB)) {
                return OptionalInt.of((short) value.value() * (step.operation == Operation.ADD ? -1 : 1));
            }
            boolean relative = by instanceof Operand.Memory memory && memory.base() == Operand.Base.SP;
            return relative && step.operation == Operation.LEA
                    ? OptionalInt.of(-step.stackOffset(1))
                    : OptionalInt.empty();
        }
        int bytes = step.instruction.size().bytes();
        return step.operation == Operation.PUSH
                ? OptionalInt.of(bytes)
                : step.operation == Operation.POP ? OptionalInt.of(-bytes) : NO_GROWTH;
    }

    private static boolean isReset(Operand operand) {
        return operand instanceof Operand.Memory memory
                && memory.offset() == IoRegister.RESET.address()
                && memory.base() == Operand.Base.ABSOLUTE
                && memory.index() == null;
    }

    static Flow flowOf(CfgInstruction step) {
        return switch (step.operation) {
            case JMP, JMP_INDIRECT, JMP_TABLE -> Flow.JUMP;
            case CALL, CALL_INDIRECT, CALL_TABLE -> Flow.CALL;
            case RET -> Flow.RETURN;
            case RETI, EXIT -> Flow.END;
            case BECOME -> Flow.BECOME;
            case BECOME_AT -> step.operand(1) == Operand.JobInfo.SLOT ? Flow.BECOME : Flow.FALL_THROUGH;
            case KILL -> step.operand(0) == Operand.JobInfo.SLOT ? Flow.END : Flow.FALL_THROUGH;
            case MOV -> isReset(step.operand(0)) ? Flow.END : Flow.FALL_THROUGH;
            default -> step.operation.group() == Operation.Group.BRANCH ? Flow.BRANCH : Flow.FALL_THROUGH;
        };
    }

    private static void noteOperand(CfgInstruction step, int index) {
        Operand operand = step.operand(index);
        OperandRole role = step.role(index);
        step.addressing |= RegisterCells.addressing(operand);
        step.stepped |= RegisterCells.stepped(operand);
        if (operand instanceof Operand.Reg reg) {
            step.reads |= role.reads() ? RegisterCells.of(reg.register()) : 0;
            step.writes |= role.writes() ? RegisterCells.of(reg.register()) : 0;
            addTrait(step, InstructionTrait.WRITES_SP, role.writes() && reg.register() == Register.SP);
        }
        step.usesStackOperand |= step.base(index) == Operand.Base.SP;
        addTrait(step, InstructionTrait.USES_JOB, step.isInOwnJob(index) || operand instanceof Operand.JobInfo);
        addTrait(step, InstructionTrait.NEEDS_KIND, operand == Operand.JobInfo.KIND);
    }

    private static void noteDebugReads(CfgInstruction step) {
        CompiledDebugStatement debug = step.placed.debug();
        if (debug == null) {
            return;
        }
        step.reads |= RegisterCells.of(debug.flags());
        for (OperandUse read : debug.reads()) {
            step.addressing |= RegisterCells.addressing(read.operand());
            step.reads |= read.operand() instanceof Operand.Reg reg ? RegisterCells.of(reg.register()) : 0;
            addTrait(step, InstructionTrait.USES_JOB, read.usesJob());
        }
    }

    private static void noteOperation(CfgInstruction step) {
        IgnoredOperandBytes ignored = IgnoredOperandBytes.of(step.instruction);
        step.reads &= ~ignored.cells();
        step.intoCarry = ignored.intoCarry();
        switch (step.operation) {
            case RETI -> step.traits |= InstructionTrait.ENDS_INTERRUPT.bit;
            case SPAWN, SPAWN_AT -> {
                step.traits |= InstructionTrait.SPAWNS.bit;
                step.writes |= RegisterCells.A | RegisterCells.X | RegisterCells.Y;
            }
            case FIND -> step.writes |= RegisterCells.A | RegisterCells.X | RegisterCells.Y;
            case NEXT, NEXT_KIND, NEXT_GROUP -> {
                step.reads |= RegisterCells.A;
                step.writes |= RegisterCells.A | RegisterCells.X | RegisterCells.Y;
            }
            case YIELD, SLEEP -> step.traits |= InstructionTrait.YIELDS.bit | InstructionTrait.LEAVES_TURN.bit;
            case DISPATCH -> step.traits |= InstructionTrait.DISPATCHES.bit;
            case KILL, KILL_GROUP, BECOME_AT ->
                step.traits |=
                        step.flow == Flow.FALL_THROUGH ? InstructionTrait.KILLS.bit : InstructionTrait.LEAVES_TURN.bit;
            default -> {}
        }
        step.reads |= step.addressing | FLAGS_READ[step.operation.ordinal()];
        step.writes |= step.stepped | FLAGS_SET[step.operation.ordinal()];
    }

    /** Adds the traits that follow from the flow, the register use and the stack growth. */
    static void deriveTraits(CfgInstruction step) {
        boolean writesSp = step.has(InstructionTrait.WRITES_SP);
        boolean exposesStack = (step.operation == Operation.LEA && step.usesStackOperand)
                || (step.operation == Operation.MOV && step.isRegister(1, Register.SP));
        addTrait(step, InstructionTrait.LOADS_SP, writesSp && step.stackGrowth().isEmpty());
        addTrait(step, InstructionTrait.CLOBBERS_STACK, writesSp || exposesStack);
        addTrait(step, InstructionTrait.LEAVES_TURN, step.flow == Flow.END || step.flow == Flow.BECOME);
        addTrait(step, InstructionTrait.NEEDS_TURN, step.operation.needsTurn());
        addTrait(
                step,
                InstructionTrait.ILLEGAL_IN_TURN,
                !step.operation.needsTurn() && (step.operation.illegalInTurn() || writesSp));
        addTrait(step, InstructionTrait.CHANGES_KINDS, step.operation == Operation.BECOME_AT);
        addTrait(step, InstructionTrait.NEEDS_KIND, step.operation == Operation.BECOME_AT || step.flow == Flow.BECOME);
        addTrait(step, InstructionTrait.NAMES_JOBS, step.operation.group() == Operation.Group.JOBS && step.reads != 0);
    }

    private static void addTrait(CfgInstruction step, InstructionTrait trait, boolean applies) {
        if (applies) {
            step.traits |= trait.bit;
        }
    }
}
