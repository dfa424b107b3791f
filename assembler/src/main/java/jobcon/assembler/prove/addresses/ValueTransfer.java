package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;
import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;
import static jobcon.assembler.prove.addresses.ValueAlgebra.number;

import java.util.BitSet;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Category;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Overwriter;
import jobcon.assembler.prove.addresses.AbstractValue.Pair;
import jobcon.assembler.prove.addresses.AbstractValue.Part;
import jobcon.assembler.prove.addresses.AbstractValue.Replaced;
import jobcon.assembler.prove.addresses.AbstractValue.Source;
import jobcon.assembler.prove.addresses.AbstractValue.Unknown;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;

/** The transfer function of {@link ValueAnalysis}: what one instruction, other than a call, does to a state. */
final class ValueTransfer {
    private final OperandEvaluator operands;

    ValueTransfer(OperandEvaluator operands) {
        this.operands = operands;
    }

    void apply(CfgInstruction step, AbstractState state) {
        AbstractValue x = state.x;
        AbstractValue y = state.y;
        execute(step, state);
        if ((step.writes & (RegisterCells.X | RegisterCells.Y)) != 0) {
            Overwriter by = step.inLibrary ? Overwriter.LIBRARY : Overwriter.INSTRUCTION;
            state.x = (step.writes & RegisterCells.X) == 0 ? state.x : replace(x, state.x, by, step);
            state.y = (step.writes & RegisterCells.Y) == 0 ? state.y : replace(y, state.y, by, step);
        }
    }

    /** A pointer register's new value, marked as {@link Replaced} if a non-job value overwrites a job pointer. */
    static AbstractValue replace(AbstractValue old, AbstractValue value, Overwriter by, CfgInstruction step) {
        Job was = old instanceof Replaced replaced ? replaced.was() : old instanceof Job job ? job : null;
        if (was == null || was.source() == Source.SELF || value instanceof Job || value instanceof Replaced) {
            return value;
        }
        boolean mayBeJob = value instanceof Address address
                ? ValueAlgebra.category(address) == Category.ANYTHING
                : by != Overwriter.LIBRARY && ValueAlgebra.category(value) == Category.ANYTHING;
        return mayBeJob ? value : new Replaced(was, value, by, step.id);
    }

    private void execute(CfgInstruction step, AbstractState state) {
        OperandSize size = step.instruction.size();
        switch (step.operation) {
            case MOV -> write(step, 0, read(step, 1, state), state);
            case MOVU, MOVS -> write(step, 0, widened(step, read(step, 1, state)), state);
            case LEA -> write(step, 0, pointer(operands.address(step, 1, state)), state);
            case PUSH -> state.push(read(step, 0, state), size);
            case POP -> write(step, 0, state.pop(size), state);
            case XCHG -> {
                AbstractValue other = operands.read(step, 1, state);
                write(step, 1, operands.read(step, 0, state), state);
                write(step, 0, other, state);
            }
            case ADD, SUB, CMP, INC, DEC, TEST, TEST_BITS, AND, OR, XOR, MUL, SHL, SHR -> calculate(step, state);
            case SEC, CLC -> state.setFlag(CpuFlag.C, step.operation == Operation.SEC);
            case YIELD, SLEEP, DISPATCH -> state.forget(RegisterCells.ALL);
            case SPAWN, SPAWN_AT, NEXT, NEXT_KIND, NEXT_GROUP, FIND -> giveJob(step, state);
            case BECOME_AT -> {
                state.forget(step.writes);
                forgetKinds(state);
            }
            default -> {
                if (step.writesFirstOperand()) {
                    write(step, 0, size == OperandSize.BYTE && step.operation.sized() ? NUMBER : ANYTHING, state);
                }
                state.forget(step.writes
                        & ~step.stepped
                        & (step.writesFirstOperand() ? RegisterCells.FLAGS : RegisterCells.ALL));
                for (int i = 0; i < step.operandCount(); i++) {
                    if (i > 0 || !step.role(0).writes()) {
                        advance(step, i, state);
                    }
                }
            }
        }
        if (step.has(InstructionTrait.CLOBBERS_STACK)) {
            state.forgetStack();
        }
    }

    /** After {@code become kind, slot}, any job that a register refers to may be of another kind. */
    static void forgetKinds(AbstractState state) {
        state.replaceAll(value -> value instanceof Job job && job.source() != Source.SELF
                ? new Job(job.part(), Source.TESTED, null, job.origin())
                : value);
    }

    private AbstractValue read(CfgInstruction step, int index, AbstractState state) {
        AbstractValue value = operands.read(step, index, state);
        if (step.operand(index) instanceof Operand.Memory memory
                && memory.base() == Operand.Base.ABSOLUTE
                && memory.offset() == IoRegister.JOB_KIND.address()) {
            state.replaceAll(ValueTransfer::tested);
        }
        advance(step, index, state);
        return value;
    }

    private void write(CfgInstruction step, int index, AbstractValue value, AbstractState state) {
        AbstractValue made = value.origin() == HERE && !(value instanceof Unknown || value instanceof Pair)
                ? value.from(step.id)
                : value;
        if (step.operand(index) instanceof Operand.Reg reg) {
            state.set(reg.register(), made);
        } else if (step.base(index) == Operand.Base.SP) {
            state.overwrite(step.stackOffset(index), step.instruction.operandSize(index), made);
        }
        advance(step, index, state);
    }

    /** Increments or decrements the register of {@code [x+]} or {@code [-x]}. */
    private void advance(CfgInstruction step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        Register register =
                step.stepped == 0 || RegisterCells.stepped(operand) == 0 ? null : RegisterCells.pointerOf(operand);
        if (register != null) {
            int bytes = step.operandBytes(index);
            int by = operand instanceof Operand.PreDecrement ? -bytes & OperandSize.WORD.mask() : bytes;
            AbstractValue stepped = operands.algebra.add(state.get(register), new Constant(by, HERE));
            state.set(register, stepped instanceof Unknown ? ValueAlgebra.unknown(Category.NO_JOB) : stepped);
        }
    }

    /** The address of a sprite's first field is the only way to write a pointer to the running job's sprite. */
    private static AbstractValue pointer(AbstractValue value) {
        return value instanceof Address address
                        && address.extent().space() == MemoryExtent.Space.SPRITE
                        && address.isExact()
                        && (address.extent().start() + address.offset()) % MemoryMap.SPRITE_SIZE == 0
                ? new Job(Part.SPRITE, Source.SELF, null, value.origin())
                : value;
    }

    private static AbstractValue widened(CfgInstruction step, AbstractValue value) {
        int number = number(value);
        if (value instanceof Address && step.operation == Operation.MOVU) {
            return value;
        }
        int word = step.operation == Operation.MOVS ? (byte) number & OperandSize.WORD.mask() : number;
        return number == NOT_KNOWN ? NUMBER : new Constant(word, value.origin());
    }

    private void calculate(CfgInstruction step, AbstractState state) {
        Operation operation = step.operation;
        OperandSize size = step.instruction.size();
        boolean binary = step.operandCount() == 2;
        AbstractValue right = binary ? read(step, 1, state) : new Constant(1, HERE);
        boolean stores = operation.roles().get(0).writes();
        AbstractValue left = stores ? operands.read(step, 0, state) : read(step, 0, state);
        boolean clears = binary
                && (operation == Operation.XOR || operation == Operation.SUB)
                && step.operand(0) instanceof Operand.Reg reg
                && step.isRegister(1, reg.register());
        state.forget(step.writes & RegisterCells.FLAGS);
        int result = clears
                ? ConstantFolder.fold(operation, size, 0, 0, state)
                : ConstantFolder.fold(operation, size, number(left), number(right), state);
        if (!stores) {
            if (result == NOT_KNOWN) {
                noteTest(step, state);
            }
            return;
        }
        boolean adds = operation == Operation.ADD || operation == Operation.INC;
        AbstractValue value;
        if (size == OperandSize.WORD && !clears && (adds || operation == Operation.SUB || operation == Operation.DEC)) {
            value = adds ? operands.algebra.add(left, right) : operands.algebra.subtract(left, right);
            // Adding the distance between two symbols moves a pointer from one to the other, as
            // between parallel tables.
            if (binary && left instanceof Address && operands.reference(step, 1).measured()) {
                value = ValueAlgebra.unknown(ValueAlgebra.category(value));
            }
        } else if (result != NOT_KNOWN) {
            value = new Constant(result, clears ? HERE : Math.min(left.origin(), right.origin()));
        } else {
            boolean masksOrScales = operation == Operation.MUL
                    || operation == Operation.SHR
                    || (operation == Operation.SHL && number(right) < Byte.SIZE)
                    || (operation == Operation.AND
                            && number(right) != NOT_KNOWN
                            && number(right) < AbstractValue.SMALL);
            boolean numbers = ValueAlgebra.isNumber(left) && ValueAlgebra.isNumber(right) && operation != Operation.SHL;
            value = size == OperandSize.BYTE || masksOrScales || numbers ? NUMBER : ANYTHING;
        }
        write(step, 0, value, state);
    }

    /** A test with an unknown outcome may guard what follows, so knowledge of the tested value is weakened. */
    private static void noteTest(CfgInstruction step, AbstractState state) {
        boolean againstSelf = step.operand(0) == Operand.JobInfo.SLOT
                || step.operand(step.operandCount() - 1) == Operand.JobInfo.SLOT;
        for (int i = 0; i < step.operandCount(); i++) {
            Operand operand = step.operand(i);
            if (operand instanceof Operand.Reg reg && reg.register() != Register.SP) {
                AbstractValue value = state.get(reg.register());
                if (value instanceof Job job && job.part() == Part.SLOT) {
                    state.replaceAll(other -> againstSelf ? without(step, other) : tested(other));
                } else if (!(value instanceof Unknown || value instanceof Job)) {
                    state.set(reg.register(), ValueAlgebra.forgetNumber(value));
                }
            } else if (operand instanceof Operand.Memory memory && memory.base() == Operand.Base.X) {
                state.x = tested(state.x);
            }
        }
    }

    private static AbstractValue tested(AbstractValue value) {
        return value instanceof Job job && job.source() == Source.SEARCH
                ? new Job(job.part(), Source.TESTED, job.kinds(), job.origin())
                : value;
    }

    /** A search that skips the running job does not need the fields to exist in that job's own kind. */
    private static AbstractValue without(CfgInstruction step, AbstractValue value) {
        if (step.block.isJob()
                && value instanceof Job job
                && job.kinds() != null
                && job.kinds().cardinality() > 1) {
            BitSet others = (BitSet) job.kinds().clone();
            others.clear(step.kindId);
            return new Job(job.part(), job.source(), others, job.origin());
        }
        return value;
    }

    private void giveJob(CfgInstruction step, AbstractState state) {
        if (step.operation == Operation.SPAWN_AT) {
            advance(step, 1, state);
        }
        AbstractValue given = step.operation == Operation.NEXT ? NUMBER : read(step, 0, state);
        int number = number(given);
        int origin = given.origin() < 0 && number != NOT_KNOWN ? given.origin() : step.id;
        BitSet kind = operands.kinds.has(number) ? JobKindTable.only(number) : null;
        Job job = switch (step.operation) {
            case SPAWN, SPAWN_AT -> new Job(Part.SLOT, Source.SPAWN, kind, origin);
            case NEXT_KIND -> new Job(Part.SLOT, Source.SEARCH, kind, origin);
            case NEXT_GROUP ->
                new Job(Part.SLOT, Source.SEARCH, number == NOT_KNOWN ? null : operands.kinds.inGroups(number), origin);
            default -> given instanceof Job slot ? slot : new Job(Part.SLOT, Source.SEARCH, null, step.id);
        };
        state.forget(step.writes & RegisterCells.FLAGS);
        state.set(Register.A, job);
        state.x = job.as(Part.WORK_AREA);
        state.y = job.as(Part.SPRITE);
    }
}
