package jobcon.assembler.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.layout.ExtentResolver;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.Symbol;
import jobcon.spec.debuginfo.BoundsCheck;
import jobcon.spec.debuginfo.BoundsCheck.Scope;
import jobcon.spec.debuginfo.BoundsInfo;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Instruction;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** Lists the operands whose address depends on a register, with the array or field that each must stay inside. */
final class BoundsInfoBuilder {
    private final LaidOutProgram program;
    private final ExtentResolver extents;
    private final List<BoundsCheck> checks = new ArrayList<>();
    private final Map<MemoryExtent, List<Integer>> holders = new HashMap<>();
    /** The targets of each job's own {@code become} instructions. */
    private final Map<Symbol.BlockSymbol, Set<Integer>> ownTargets = new HashMap<>();
    /** The targets of the {@code become} instructions that may apply to any job. */
    private final Set<Integer> sharedTargets = new HashSet<>();

    private record Use(int address, int operand, Operand.Memory memory, OperandReference reference) {
        boolean hasPointer() {
            return memory.base() == Operand.Base.X || memory.base() == Operand.Base.Y;
        }
    }

    /** The indexes of the instructions in a section that change a kind, and of those with an address that a register varies. */
    private record Candidates(List<Integer> becomes, List<Integer> indexed) {
        static Candidates in(List<PlacedItem> items) {
            Candidates found = new Candidates(new ArrayList<>(), new ArrayList<>());
            for (int i = 0; i < items.size(); i++) {
                DecodedInstruction decoded = items.get(i).decoded();
                if (decoded != null) {
                    found.add(i, decoded.instruction());
                }
            }
            return found;
        }

        private void add(int index, Instruction instruction) {
            if (instruction.operation().mnemonic().equals("become")) {
                becomes.add(index);
            }
            for (int i = 0; i < instruction.operands().size(); i++) {
                if (isIndexed(instruction, i)) {
                    indexed.add(index);
                    return;
                }
            }
        }
    }

    private BoundsInfoBuilder(LaidOutProgram program) {
        this.program = program;
        extents = new ExtentResolver(program);
    }

    static BoundsInfo build(LaidOutProgram program) {
        BoundsInfoBuilder builder = new BoundsInfoBuilder(program);
        List<PlacedItem> indexed = new ArrayList<>();
        program.rom().forEach((section, items) -> {
            Candidates candidates = program.memo(section).get(Candidates.class, () -> Candidates.in(items));
            for (int index : candidates.becomes()) {
                builder.noteBecome(section.block, items.get(index));
            }
            for (int index : candidates.indexed()) {
                indexed.add(items.get(index));
            }
        });
        indexed.forEach(builder::addChecks);
        List<Integer> allowed = program.blocks().stream()
                .filter(block -> block.allowed.contains(ProofKind.BOUNDS))
                .map(block -> program.addresses().startOf(block.section))
                .toList();
        return new BoundsInfo(builder.checks, allowed);
    }

    private static boolean isIndexed(Instruction instruction, int operand) {
        return instruction.operands().get(operand) instanceof Operand.Memory memory
                && instruction.operation().roles().get(operand) != OperandRole.ADDRESS
                && (memory.index() != null || memory.base() == Operand.Base.X || memory.base() == Operand.Base.Y);
    }

    private void noteBecome(Symbol.@Nullable BlockSymbol block, PlacedItem placed) {
        Instruction instruction = Objects.requireNonNull(placed.decoded()).instruction();
        Set<Integer> targets = block != null && block.isJob() && instruction.operation() == Operation.BECOME
                ? ownTargets.computeIfAbsent(block, job -> new HashSet<>())
                : sharedTargets;
        if (instruction.operands().get(0) instanceof Operand.Value kind) {
            targets.add(kind.value());
        } else {
            program.kinds().values().forEach(kind -> targets.add(kind.id()));
        }
    }

    private void addChecks(PlacedItem placed) {
        if (placed.decoded() == null || !(placed.item() instanceof SectionItem.Code code)) {
            return;
        }
        Instruction instruction = placed.decoded().instruction();
        for (int i = 0; i < instruction.operands().size(); i++) {
            if (isIndexed(instruction, i) && instruction.operands().get(i) instanceof Operand.Memory memory) {
                OperandReference reference = extents.of(code.expressions().get(i));
                if (!reference.measured()) {
                    addChecks(new Use(placed.address(), i, memory, reference));
                }
            }
        }
    }

    private void addChecks(Use use) {
        MemoryExtent base = use.reference().base();
        MemoryExtent field = use.reference().field();
        if (field != null) {
            int start = use.memory().offset() - use.reference().displacement();
            // The next job's work area is no element of this job's array.
            boolean inJob = use.reference().isJobField() || use.memory().base() == Operand.Base.ME;
            int stride = inJob && field.stride() >= MemoryMap.WORK_AREA_SIZE ? 0 : field.stride();
            if (base == null && use.hasPointer() && use.reference().isJobField()) {
                List<Integer> kinds = holders.computeIfAbsent(field, this::kindsWith);
                add(use, Scope.WORK_AREA, field, field.start(), stride, kinds);
            }
            if (use.memory().index() != null && field.type() instanceof DataType.Array) {
                add(use, Scope.OFFSET, field, start, stride, List.of());
            }
        }
        if (base != null && !base.space().needsBase()) {
            // An index on a field that is no array selects among the fields beside it.
            if (base.whole() != null && base.type() instanceof DataType.Array) {
                add(use, Scope.ADDRESS, base, base.start(), base.stride(), List.of());
            }
            MemoryExtent whole = withSecondLayer(base.outermost());
            add(use, Scope.ADDRESS, whole, whole.start(), 0, List.of());
        }
    }

    /** A program may reach both layers through {@code LAYER0}. */
    private static MemoryExtent withSecondLayer(MemoryExtent extent) {
        return extent.symbol() instanceof Symbol.Builtin && extent.start() == MemoryMap.LAYER0
                ? MemoryExtent.of(extent.space(), extent.name(), null, extent.start(), 2 * MemoryMap.LAYER_SIZE)
                : extent;
    }

    private void add(Use use, Scope scope, MemoryExtent extent, int start, int stride, List<Integer> kinds) {
        if (extent.bytes() > 0) {
            checks.add(new BoundsCheck(
                    use.address(), use.operand(), scope, extent.name(), start & 0xFFFF, extent.bytes(), stride, kinds));
        }
    }

    /** The kinds that have a field, and those that have room for it and may become a kind that has it. */
    private List<Integer> kindsWith(MemoryExtent field) {
        List<Integer> owners = program.kinds().keySet().stream()
                .filter(job -> field.isFieldOf(program.workArea(job).type()))
                .map(program.addresses()::kindIdOf)
                .toList();
        return program.kinds().keySet().stream()
                .filter(job -> owners.contains(program.addresses().kindIdOf(job))
                        || (program.workArea(job).bytes() <= field.start() && mayBecome(job, owners)))
                .map(program.addresses()::kindIdOf)
                .toList();
    }

    private boolean mayBecome(Symbol.BlockSymbol job, List<Integer> kinds) {
        Set<Integer> own = ownTargets.getOrDefault(job, Set.of());
        return kinds.stream().anyMatch(kind -> own.contains(kind) || sharedTargets.contains(kind));
    }
}
