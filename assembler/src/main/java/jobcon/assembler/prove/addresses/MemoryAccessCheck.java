package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;
import static jobcon.assembler.prove.addresses.ValueAlgebra.number;

import java.util.function.Consumer;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.MemoryExtent.Space;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Part;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.spec.support.Plural;
import org.jspecify.annotations.Nullable;

/** Checks that each location that an instruction reads, writes or jumps to is a valid address, within the bounds of its symbol. */
final class MemoryAccessCheck implements ValueAnalysis.Check {
    /** One use of an address.
     * @param length in bytes, or {@link ValueAlgebra#NOT_KNOWN}
     * @param origin the earlier of the origins of the address and of the length */
    private record Access(
            CfgInstruction step, int operand, AbstractValue address, int length, boolean writes, int origin) {

        CandidateDiagnostic suspect(ProofKind proof, boolean certain, String message, String help) {
            int blamed = proof == ProofKind.BOUNDS ? origin : address.origin();
            return new CandidateDiagnostic(proof, step, operand, blamed, certain, message, help);
        }
    }

    private final OperandEvaluator operands;
    private final JobPointerCheck jobPointers;
    private final LaidOutProgram program;

    MemoryAccessCheck(LaidOutProgram program, OperandEvaluator operands, JobPointerCheck jobPointers) {
        this.operands = operands;
        this.jobPointers = jobPointers;
        this.program = program;
    }

    @Override
    public boolean appliesTo(CfgInstruction step) {
        for (int i = 0; i < step.operandCount(); i++) {
            if (step.operand(i).inMemory() && !isPlainVariable(step, i)) {
                return true;
            }
        }
        if (step.operation == Operation.JMP || step.operation == Operation.CALL) {
            OperandReference target = operands.reference(step, 0);
            MemoryExtent base = target.base();
            return target.field() != null || (base != null && base.space() != Space.ROM);
        }
        return step.isBlockMove() || step.flow == CfgInstruction.Flow.JUMP || step.flow == CfgInstruction.Flow.CALL;
    }

    @Override
    public void at(CfgInstruction step, AbstractState state, Consumer<CandidateDiagnostic> out) {
        int stepped = 0;
        for (int i = step.operandCount() - 1; i >= 0; i--) {
            Operand operand = step.operand(i);
            // In mov [x+], [x+] the first operand sees a register that the second has incremented.
            if (operand.inMemory()
                    && !(operand instanceof Operand.JobInfo)
                    && (RegisterCells.addressing(operand) & stepped) == 0) {
                emit(memory(step, i, state), out);
            }
            stepped |= RegisterCells.stepped(operand);
        }
        switch (step.operation) {
            case COPY -> {
                emit(block(step, 0, state), out);
                emit(block(step, 1, state), out);
            }
            case FILL -> emit(block(step, 0, state), out);
            case LOAD -> {
                emit(block(step, 0, state), out);
                emit(loaded(step, state), out);
            }
            case JMP_TABLE, CALL_TABLE -> emit(tableIndex(step, state), out);
            case JMP, CALL -> emit(step.invalidTarget == null ? target(step, state) : null, out);
            case JMP_INDIRECT, CALL_INDIRECT -> emit(target(step, state), out);
            default -> {}
        }
    }

    private static void emit(@Nullable CandidateDiagnostic candidate, Consumer<CandidateDiagnostic> out) {
        if (candidate != null) {
            out.accept(candidate);
        }
    }

    private @Nullable CandidateDiagnostic memory(CfgInstruction step, int index, AbstractState state) {
        Operand operand = step.operand(index);
        OperandRole role = step.role(index);
        if (isPlainVariable(step, index)) {
            return null;
        }
        CandidateDiagnostic wrongPointer = jobPointers.check(step, index, state);
        if (wrongPointer != null || role == OperandRole.ADDRESS) {
            return wrongPointer;
        }
        int length = step.operandBytes(index);
        OperandReference reference = operands.reference(step, index);
        MemoryExtent field = reference.field();
        if (operand instanceof Operand.Memory memory) {
            if (step.isInOwnJob(index) && memory.index() == null) {
                // WorkAreaProof reports accesses outside the job's memory.
                boolean inside =
                        memory.base() == Operand.Base.SPR || memory.offset() + length <= MemoryMap.WORK_AREA_SIZE;
                return field != null && inside
                        ? checkConstantOffset(step, index, field, reference.displacement(), length)
                        : null;
            }
            MemoryExtent named = field != null ? field : reference.base();
            int offset = field != null
                    ? reference.displacement()
                    : named == null ? 0 : (short) (memory.offset() - named.start());
            boolean indexed = memory.index() != null || (field == null && memory.base() != Operand.Base.ABSOLUTE);
            if (named != null && named.space() != Space.DATA_ROM && (indexed ? offset > 0 : field != null)) {
                CandidateDiagnostic outside = checkConstantOffset(step, index, named, offset, length);
                if (outside != null) {
                    return outside;
                }
            }
        }
        AbstractValue address = operands.address(step, index, state);
        return check(new Access(step, index, address, length, role.writes(), address.origin()));
    }

    /** A fast path: most operands are a bare variable name, which needs no check. */
    private boolean isPlainVariable(CfgInstruction step, int index) {
        MemoryExtent base = operands.reference(step, index).base();
        return base != null
                && base.space() == Space.RAM
                && step.operand(index) instanceof Operand.Memory memory
                && memory.base() == Operand.Base.ABSOLUTE
                && memory.index() == null
                && memory.offset() == base.start()
                && base.isScalar();
    }

    /** Checks the constant offset that an operand adds to a symbol, regardless of register values. */
    private @Nullable CandidateDiagnostic checkConstantOffset(
            CfgInstruction step, int index, MemoryExtent extent, int offset, int length) {
        Address address = new Address(extent, offset, HERE);
        Access access = new Access(step, index, address, length, false, HERE);
        return fits(access, extent, offset) ? null : outside(access, extent, offset, false);
    }

    private @Nullable CandidateDiagnostic block(CfgInstruction step, int index, AbstractState state) {
        AbstractValue count = operands.read(step, step.operandCount() - 1, state);
        AbstractValue address = ValueAlgebra.whole(operands.read(step, index, state));
        if (address instanceof Job job && job.part() != Part.SLOT) {
            address = new Address(operands.kinds.memoryOf(job), 0, job.origin());
        }
        int length = number(count);
        int origin = Math.min(address.origin(), length == NOT_KNOWN ? HERE : count.origin());
        return length == 0 ? null : check(new Access(step, index, address, length, index == 0, origin));
    }

    private @Nullable CandidateDiagnostic check(Access access) {
        Address named = access.address() instanceof Address address ? address : null;
        if (named != null && named.extent().space().needsBase()) {
            return noAddress(access, named);
        }
        int first = number(access.address());
        boolean inRom = first != NOT_KNOWN
                ? first + Math.max(access.length(), 1) > MemoryMap.ROM
                : named != null && named.extent().space() == Space.ROM;
        if (access.writes() && inRom) {
            String what = named != null && named.extent().space() == Space.ROM
                    ? named.extent().outermost().name() + " is in the ROM, which cannot be written"
                    : "this writes to " + Hex.address(Math.max(first, MemoryMap.ROM)) + ", which is in the ROM";
            return access.suspect(
                    ProofKind.ADDRESS, true, what, "keep what changes in a .var, and copy its first value there");
        }
        return named != null && named.isExact() && access.length() != NOT_KNOWN ? bounds(access, named) : null;
    }

    private CandidateDiagnostic noAddress(Access access, Address address) {
        MemoryExtent extent = address.extent();
        String name = extent.name();
        if (extent.space() != Space.OFFSET) {
            String block = extent.outermost().name();
            String what = extent.space() == Space.DATA_BLOCK
                    ? " is a block of the data ROM"
                    : " is an offset into the data ROM block " + block;
            // In [x+label], a register that seems to hold a number might point at a copy of the block.
            boolean besidePointer = !address.isExact()
                    && access.step().operand(access.operand()) instanceof Operand.Memory memory
                    && memory.base() != Operand.Base.ABSOLUTE
                    && operands.reference(access.step(), access.operand()).base() != null;
            String help = "copy it to RAM with load, or move it out of the .data block";
            return access.suspect(ProofKind.ADDRESS, !besidePointer, name + what + ", not an address", help);
        }
        // A number in a register might still be an address in the first bytes of RAM.
        boolean inRegister = RegisterCells.pointerOf(access.step().operand(access.operand())) != null
                && operands.reference(access.step(), access.operand()).field() != null;
        boolean certain = !inRegister && address.isExact() && (address.offset() == 0 || address.origin() == HERE);
        String field = name.substring(name.indexOf('.') + 1);
        String message = name + " is a field's offset, and no address is added to it";
        String help =
                "write [x+" + name + "] with x pointing at the job or struct, or [me." + field + "] in the job itself";
        CandidateDiagnostic found = access.suspect(ProofKind.ADDRESS, certain, message, help);
        boolean isOwn = name.startsWith(access.step().block.name() + ".");
        boolean bare = access.step().written(access.operand()).at().text().equals("[" + name + "]");
        return bare ? found.replacingOperand(text -> isOwn ? "[me." + field + "]" : "[x+" + name + "]") : found;
    }

    private @Nullable CandidateDiagnostic bounds(Access access, Address address) {
        MemoryExtent extent = address.extent();
        MemoryExtent whole = extent.outermost();
        CfgInstruction step = access.step();
        int inWhole = extent.start() + address.offset() - whole.start();
        if (whole.space() == Space.WORK_AREA) {
            boolean viaMe = step.base(access.operand()) == Operand.Base.ME && !step.isBlockMove();
            MemoryExtent limit =
                    viaMe ? MemoryExtent.of(whole.space(), whole.name(), null, 0, MemoryMap.WORK_AREA_SIZE) : whole;
            if (!limit.covers(inWhole, access.length())) {
                return outside(access, limit, inWhole, viaMe || (step.isBlockMove() && access.writes()));
            }
        }
        if (step.isBlockMove()
                && operands.reference(step, step.operandCount() - 1).measured()) {
            return null;
        }
        if (!fits(access, extent, address.offset())) {
            return outside(access, extent, address.offset(), false);
        }
        return extent.equals(whole) || whole.covers(inWhole, access.length())
                ? null
                : outside(access, whole, inWhole, false);
    }

    private static boolean fits(Access access, MemoryExtent extent, int offset) {
        int length = access.length();
        if (extent.covers(offset, length)) {
            return true;
        }
        Operand operand = access.step().operand(access.operand());
        if (access.step().isBlockMove() && !operand.inMemory()) {
            boolean bothLayers = extent.symbol() instanceof Symbol.Builtin
                    && extent.start() == MemoryMap.LAYER0
                    && offset + length == 2 * MemoryMap.LAYER_SIZE;
            if (bothLayers || (offset == 0 && length == extent.opens())) {
                return true;
            }
        } else if (extent.isScalar() && offset == 0 && operand instanceof Operand.Memory) {
            // A word access to a byte variable gets the overrun warning instead, unless .w marks it as intended.
            return true;
        }
        // A pointer to a struct's first field is also a pointer to the struct.
        boolean isPointer = access.step().isBlockMove() || access.address().origin() != HERE;
        return isPointer && extent.isScalar() && offset >= 0 && offset + length <= extent.opens();
    }

    private static CandidateDiagnostic outside(Access access, MemoryExtent extent, int offset, boolean certain) {
        String message = offset < 0
                ? "this reaches " + Plural.count(-offset, "byte") + " before the start of " + extent.name()
                : "this reaches offset " + (offset + access.length() - 1) + " of " + extent.name() + ", which has "
                        + Plural.count(extent.bytes(), "byte");
        String help;
        if (extent.symbol() == null) {
            help = "another job's " + (extent.space() == Space.SPRITE ? "sprite" : "work area") + " lies there";
        } else if (access.step().isBlockMove()) {
            help = "at most " + Math.max(extent.bytes() - offset, 0) + " bytes fit from where this starts";
        } else {
            help = "an index counts bytes, from 0 to " + (extent.bytes() - 1);
        }
        return access.suspect(ProofKind.BOUNDS, certain, message, help);
    }

    /** Checks the source of a {@code load}. */
    private @Nullable CandidateDiagnostic loaded(CfgInstruction step, AbstractState state) {
        AbstractValue block = ValueAlgebra.whole(operands.read(step, 1, state));
        AbstractValue offset = ValueAlgebra.whole(operands.read(step, 2, state));
        AbstractValue count = operands.read(step, 3, state);
        if (!(block instanceof Address named) || named.extent().space() == Space.OFFSET) {
            return null;
        }
        if (named.extent().space() != Space.DATA_BLOCK
                || !(named.extent().symbol() instanceof Symbol.BlockSymbol data)) {
            MemoryExtent extent = named.extent();
            String message = extent.name() + " is not the name of a .data block";
            String help = extent.space() == Space.DATA_ROM
                    ? "write load to, " + extent.outermost().name() + ", " + extent.name() + ", n"
                    : "use copy for what is in RAM or in the program ROM";
            return new CandidateDiagnostic(ProofKind.ADDRESS, step, 1, block.origin(), true, message, help);
        }
        operands.trace.repeatable = false;
        MemoryExtent contents = operands.extents.contents(data);
        Address label = offset instanceof Address at && at.extent().space() == Space.DATA_ROM ? at : null;
        int origin = Math.min(block.origin(), Math.min(offset.origin(), count.origin()));
        if (named.offset() != 0 || operands.reference(step, 2).measured()) {
            return null;
        } else if (label != null && !label.extent().outermost().equals(contents)) {
            String message = label.extent().name() + " is in the block "
                    + label.extent().outermost().name() + ", not in " + data.name();
            String help = "a label counts from the start of its own block";
            return new CandidateDiagnostic(ProofKind.ADDRESS, step, 2, origin, false, message, help);
        }
        int first = number(offset);
        int length = number(count);
        if (first == NOT_KNOWN || length <= 0) {
            return null;
        }
        Access access = new Access(step, 3, offset, length, false, origin);
        boolean faults = program.addresses().startOf(data.section) + first + length > program.dataRomBytes();
        boolean measured = operands.reference(step, 3).measured();
        if (faults || (!measured && !contents.covers(first, length))) {
            return outside(access, contents, first, faults);
        }
        boolean toTheEnd = first + length == contents.bytes() && first == 0;
        return label == null || measured || toTheEnd || label.extent().covers(label.offset(), length)
                ? null
                : outside(access, label.extent(), label.offset(), false);
    }

    private @Nullable CandidateDiagnostic tableIndex(CfgInstruction step, AbstractState state) {
        AbstractValue index = operands.read(step, 1, state);
        int entries = ((Operand.Table) step.operand(0)).entries();
        if (number(index) < entries) {
            return null;
        }
        String message = "this goes to entry " + number(index) + " of "
                + step.written(0).at().text() + ", whose last is " + (entries - 1);
        String help = "a table's index counts entries from 0, not bytes";
        return new CandidateDiagnostic(ProofKind.BOUNDS, step, 1, index.origin(), true, message, help);
    }

    private @Nullable CandidateDiagnostic target(CfgInstruction step, AbstractState state) {
        AbstractValue target = ValueAlgebra.whole(operands.read(step, 0, state));
        if (!(target instanceof Address address) || address.extent().space() == Space.ROM) {
            return null;
        }
        Access access = new Access(step, 0, address, 1, false, address.origin());
        if (address.extent().space().needsBase()) {
            return noAddress(access, address);
        }
        String message = "this goes to " + address.extent().name() + ", which is not in the ROM";
        String help = "put its name in brackets to go to the address that it holds";
        CandidateDiagnostic found = access.suspect(ProofKind.ADDRESS, true, message, help);
        return SymbolResolver.isPath(step.written(0)) ? found.replacingOperand(text -> "[" + text + "]") : found;
    }
}
