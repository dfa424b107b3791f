package jobcon.assembler.prove;

import static jobcon.assembler.prove.AbstractValue.HERE;
import static jobcon.assembler.prove.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.AbstractValue.Unknown.NUMBER;
import static jobcon.assembler.prove.ValueAlgebra.NOT_KNOWN;

import java.util.List;
import jobcon.assembler.layout.Extent;
import jobcon.assembler.layout.Extents;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.layout.Reference;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.AbstractValue.Address;
import jobcon.assembler.prove.AbstractValue.Constant;
import jobcon.assembler.prove.AbstractValue.Job;
import jobcon.assembler.prove.AbstractValue.Part;
import jobcon.assembler.prove.AbstractValue.Source;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Evaluates an operand's value and address in an {@link AbstractState}. */
final class OperandValues {
    final Extents extents;
    final ValueAlgebra algebra;

    private final Reference[][] references;
    private final byte[] rom = new byte[MemoryMap.ROM_SIZE];

    private final PointerVariables stored;

    OperandValues(LaidOut program, Code code, KindTable kinds) {
        extents = new Extents(program);
        algebra = new ValueAlgebra(kinds);
        references = new Reference[code.steps.size()][];
        for (Step step : code.steps) {
            Reference[] ofStep = new Reference[step.instruction.operands().size()];
            for (int i = 0; i < ofStep.length; i++) {
                ofStep[i] = step.flow == Step.Flow.BRANCH ? Reference.NONE : extents.of(step.written(i));
            }
            references[step.id] = ofStep;
        }
        stored = new PointerVariables(code, this);
        for (List<Placed> section : program.rom().values()) {
            for (Placed placed : section) {
                placed.bytes().copyTo(rom, placed.address() - MemoryMap.ROM);
            }
        }
    }

    Reference reference(Step step, int index) {
        return references[step.id][index];
    }

    /** The variable or field that an operand names. */
    @Nullable
    Symbol storage(Step step, int index) {
        Reference reference = reference(step, index);
        Extent named = reference.field() != null ? reference.field() : reference.base();
        return named == null ? null : named.symbol();
    }

    /** The byte or word at an address in the ROM, or {@link ValueAlgebra#NOT_KNOWN}. */
    int inRom(int address, Size size) {
        if (address < MemoryMap.ROM || address + size.bytes() > MemoryMap.SIZE) {
            return NOT_KNOWN;
        }
        int low = Byte.toUnsignedInt(rom[address - MemoryMap.ROM]);
        return size == Size.BYTE ? low : low | Byte.toUnsignedInt(rom[address - MemoryMap.ROM + 1]) << Byte.SIZE;
    }

    AbstractValue read(Step step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        Size size = step.instruction.operandSize(index);
        if (operand instanceof Operand.Reg reg) {
            return state.get(reg.register());
        } else if (operand instanceof Operand.Value value) {
            return immediate(reference(step, index), value.value());
        } else if (operand instanceof Operand.JobInfo) {
            return operand == Operand.JobInfo.KIND ? state.kind : self(step, Part.SLOT);
        } else if (operand instanceof Operand.Memory memory && memory.base() == Operand.Base.SP) {
            return state.pushed(step.stackOffset(index), size);
        }
        Extent base = reference(step, index).base();
        boolean inRam = (base != null && base.space() == Extent.Space.RAM)
                || (operand instanceof Operand.Memory memory
                        && (memory.base() == Operand.Base.ME || memory.base() == Operand.Base.SPR));
        AbstractValue address = inRam ? ANYTHING : address(step, index, state);
        int constant = inRom(ValueAlgebra.number(address), size);
        if (constant != NOT_KNOWN) {
            return new Constant(constant, address.origin());
        }
        return size == Size.BYTE ? NUMBER : ValueAlgebra.unknown(stored.sortAt(reference(step, index)));
    }

    private AbstractValue immediate(Reference reference, int value) {
        Extent field = reference.field();
        AbstractValue base = withoutField(reference, value);
        return field == null ? base : algebra.add(base, new Address(field, reference.displacement(), HERE));
    }

    private static AbstractValue withoutField(Reference reference, int value) {
        Extent base = reference.base();
        int rest = (value - reference.fieldOffset()) & Size.WORD.mask();
        if (base == null) {
            return new Constant(rest, HERE);
        }
        int offset = (rest - base.start()) & Size.WORD.mask();
        return new Address(base, offset < base.bytes() ? offset : (short) offset, HERE);
    }

    /** The pointer register of an operand; {@code d} counts if there is no other base. */
    static @Nullable Register pointerOf(Operand operand) {
        if (operand instanceof Operand.Memory memory) {
            return switch (memory.base()) {
                case X -> Register.X;
                case Y -> Register.Y;
                case ABSOLUTE -> memory.index() == Register.D ? Register.D : null;
                default -> null;
            };
        } else if (operand instanceof Operand.PostIncrement stepping) {
            return stepping.register();
        }
        return operand instanceof Operand.PreDecrement stepping ? stepping.register() : null;
    }

    /** The address of a memory operand. */
    AbstractValue address(Step step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        Register pointer = pointerOf(operand);
        if (!(operand instanceof Operand.Memory memory)) {
            int back = operand instanceof Operand.PreDecrement
                    ? step.instruction.operandSize(index).bytes()
                    : 0;
            return pointer == null ? ANYTHING : algebra.subtract(state.get(pointer), new Constant(back, HERE));
        }
        Reference reference = reference(step, index);
        AbstractValue base = pointer != null
                ? state.get(pointer)
                : switch (memory.base()) {
                    case ME -> self(step, Part.WORK_AREA);
                    case SPR -> self(step, Part.SPRITE);
                    case SP -> ANYTHING;
                    default -> null;
                };
        AbstractValue address = withoutField(reference, memory.offset());
        Register indexRegister = memory.index() == pointer ? null : memory.index();
        AbstractValue added = indexRegister == null ? null : state.get(indexRegister);
        // A register that is added to a variable and holds a number may index the field, as in
        // [player+ship.name+x].
        if (base != null && added == null && reference.base() != null && ValueAlgebra.whole(base) instanceof Constant) {
            added = base;
        } else if (base != null && reference.measured() && !reference.hasName()) {
            return ANYTHING;
        } else if (base != null) {
            address = algebra.add(base, address);
        }
        Extent field = reference.field();
        if (field != null) {
            address = algebra.add(address, new Address(field, reference.displacement(), HERE));
        }
        return added == null ? address : algebra.add(address, added);
    }

    private static Job self(Step step, Part part) {
        return new Job(part, Source.SELF, step.block.isJob() ? KindTable.only(step.kindId) : null, HERE);
    }
}
