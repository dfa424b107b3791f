package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.ANYTHING;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;
import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;

import java.util.List;
import jobcon.assembler.layout.ExtentResolver;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Part;
import jobcon.assembler.prove.addresses.AbstractValue.Source;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

final class OperandEvaluator {
    public final ExtentResolver extents;
    public final JobKindTable kinds;
    final ValueAlgebra algebra;

    final OperandReferences references;

    /** The trace of the analysis in progress, in which every read of a fact about the whole program is recorded. */
    WalkTrace trace = new WalkTrace(new AbstractState());

    private final byte[] rom = new byte[MemoryMap.ROM_SIZE];

    private final PointerVariableAnalysis stored;

    OperandEvaluator(ControlFlowGraph code, @Nullable OperandReferences previous) {
        extents = new ExtentResolver(code.program);
        kinds = new JobKindTable(code.program);
        algebra = new ValueAlgebra(kinds);
        references = new OperandReferences(code, extents, previous);
        stored = new PointerVariableAnalysis(code, this);
        for (List<PlacedItem> section : code.program.rom().values()) {
            for (PlacedItem placed : section) {
                placed.bytes().copyTo(rom, placed.address() - MemoryMap.ROM);
            }
        }
    }

    public OperandReference reference(CfgInstruction step, int index) {
        return references.of(step, index);
    }

    /** The variable or field that an operand names. */
    public @Nullable Symbol storage(CfgInstruction step, int index) {
        OperandReference reference = reference(step, index);
        MemoryExtent named = reference.field() != null ? reference.field() : reference.base();
        return named == null ? null : named.symbol();
    }

    /** The byte or word at an address in the ROM, or {@link ValueAlgebra#NOT_KNOWN}. */
    int inRom(int address, OperandSize size) {
        if (address < MemoryMap.ROM || address + size.bytes() > MemoryMap.SIZE) {
            return NOT_KNOWN;
        }
        trace.repeatable = false;
        int low = Byte.toUnsignedInt(rom[address - MemoryMap.ROM]);
        return size == OperandSize.BYTE ? low : low | Byte.toUnsignedInt(rom[address - MemoryMap.ROM + 1]) << Byte.SIZE;
    }

    public AbstractValue read(CfgInstruction step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        OperandSize size = step.instruction.operandSize(index);
        if (operand instanceof Operand.Reg reg) {
            return state.get(reg.register());
        } else if (operand instanceof Operand.Value value) {
            return immediate(reference(step, index), value.value());
        } else if (operand instanceof Operand.JobInfo) {
            return operand == Operand.JobInfo.KIND ? state.kind : self(step, Part.SLOT);
        } else if (step.base(index) == Operand.Base.SP) {
            return state.pushed(step.stackOffset(index), size);
        }
        MemoryExtent base = reference(step, index).base();
        boolean inRam = (base != null && base.space() == MemoryExtent.Space.RAM) || step.isInOwnJob(index);
        AbstractValue address = inRam ? ANYTHING : address(step, index, state);
        int constant = inRom(ValueAlgebra.number(address), size);
        if (constant != NOT_KNOWN) {
            return new Constant(constant, address.origin());
        }
        if (size == OperandSize.BYTE) {
            return NUMBER;
        }
        OperandReference place = reference(step, index);
        AbstractValue.Category category = stored.categoryAt(place);
        trace.inputs.add((later, jobPointers) -> later.stored.categoryAt(place) == category);
        return ValueAlgebra.unknown(category);
    }

    private AbstractValue immediate(OperandReference reference, int value) {
        MemoryExtent field = reference.field();
        AbstractValue base = withoutField(reference, value);
        return field == null ? base : algebra.add(base, new Address(field, reference.displacement(), HERE));
    }

    private static AbstractValue withoutField(OperandReference reference, int value) {
        MemoryExtent base = reference.base();
        int rest = (value - reference.fieldOffset()) & OperandSize.WORD.mask();
        if (base == null) {
            return new Constant(rest, HERE);
        }
        int offset = (rest - base.start()) & OperandSize.WORD.mask();
        return new Address(base, offset < base.bytes() ? offset : (short) offset, HERE);
    }

    public AbstractValue address(CfgInstruction step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        Register pointer = RegisterCells.pointerOf(operand);
        if (!(operand instanceof Operand.Memory memory)) {
            int back = operand instanceof Operand.PreDecrement ? step.operandBytes(index) : 0;
            return pointer == null ? ANYTHING : algebra.subtract(state.get(pointer), new Constant(back, HERE));
        }
        OperandReference reference = reference(step, index);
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
        // A register that is added to a variable and holds a number may index the field, as in [player+ship.name+x].
        if (base != null && added == null && reference.base() != null && ValueAlgebra.whole(base) instanceof Constant) {
            added = base;
        } else if (base != null && reference.measured() && !reference.hasName()) {
            return ANYTHING;
        } else if (base != null) {
            address = algebra.add(base, address);
        }
        MemoryExtent field = reference.field();
        if (field != null) {
            address = algebra.add(address, new Address(field, reference.displacement(), HERE));
        }
        return added == null ? address : algebra.add(address, added);
    }

    private static Job self(CfgInstruction step, Part part) {
        return new Job(part, Source.SELF, step.block.isJob() ? JobKindTable.only(step.kindId) : null, HERE);
    }
}
