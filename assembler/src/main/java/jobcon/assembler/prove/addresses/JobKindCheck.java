package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;
import static jobcon.assembler.prove.addresses.ValueAlgebra.number;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Source;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.cart.JobKind;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import jobcon.spec.machine.JobSlots;
import org.jspecify.annotations.Nullable;

/** Finds the {@code spawn} and {@code become} instructions that end in a "bad kind" fault.
 * <p>A job keeps the slots that it was spawned with, so whether it may become a kind depends on the whole program. Each
 * {@code become} is recorded as a {@link JobKindChange}, and is judged once each kind's maximum slot count is known. */
final class JobKindCheck implements ValueAnalysis.Check {

    /** A {@code spawn}. Either the kind or the slot may be {@link jobcon.assembler.prove.addresses.ValueAlgebra#NOT_KNOWN}. */
    record Start(int kind, int slot) {}

    private static final String KEEPS_ITS_SLOTS =
            "a job keeps the slots that it was spawned with: give that kind sprites = ";

    private final ControlFlowGraph code;
    private final OperandEvaluator operands;
    private final JobKindTable kinds;
    private final BitSet followed = new BitSet();
    private final Set<Start> starts = new HashSet<>();
    private final Set<JobKindChange> changes = new HashSet<>();
    private final List<CandidateDiagnostic> waiting = new ArrayList<>();

    JobKindCheck(ControlFlowGraph code, OperandEvaluator operands) {
        this.code = code;
        this.operands = operands;
        kinds = operands.kinds;
    }

    @Override
    public boolean appliesTo(CfgInstruction step) {
        return step.has(InstructionTrait.SPAWNS)
                || step.operation == Operation.BECOME
                || step.operation == Operation.BECOME_AT;
    }

    @Override
    public void at(CfgInstruction step, AbstractState state, Consumer<CandidateDiagnostic> out) {
        if (!appliesTo(step)) {
            return;
        }
        boolean spawns = step.has(InstructionTrait.SPAWNS);
        followed.set(step.id);
        operands.trace.repeatable = false;
        AbstractValue kind = operands.read(step, 0, state);
        AbstractValue slot = step.operandCount() == 2 ? operands.read(step, 1, state) : null;
        int id = number(kind);
        int slotNumber = slot == null ? NOT_KNOWN : number(slot);
        if (id != NOT_KNOWN && !kinds.has(id)) {
            out.accept(unknownKind(step, id, kind.origin()));
        } else if (slot != null && id != NOT_KNOWN && slotNumber != NOT_KNOWN && !suits(kinds.kind(id), slotNumber)) {
            // For become, a slot past the last counts as free, and is not a fault.
            if (spawns || slotNumber < JobSlots.COUNT) {
                int origin = Math.min(kind.origin(), slot.origin());
                String message = describe(id) + ", and cannot go in slot " + slotNumber;
                String help = "resident jobs have slots 0 to " + (JobSlots.RESIDENTS - 1) + ", and sprite jobs "
                        + JobSlots.RESIDENTS + " to " + (JobSlots.COUNT - 1);
                out.accept(new CandidateDiagnostic(ProofKind.BAD_KIND, step, 1, origin, true, message, help));
            }
        } else if (spawns) {
            starts.add(new Start(id, slotNumber));
        } else if (id == NOT_KNOWN && !step.targets.isEmpty()) {
            // A job may use only some of the entries in a table of kinds.
            boolean fromTable = step.targets.size() > 1
                    && code.declaredTargets(step).stream()
                            .anyMatch(listed -> operands.extents.of(listed).hasName());
            step.targets.forEach(
                    target -> become(step, target.kindId, kind, slot, state, fromTable ? asWarning(out) : out));
        } else {
            become(step, id, kind, slot, state, out);
            // With no .targets, the only kind that the program puts in the operand is likely, but not certain.
            if (id == NOT_KNOWN && slot == null && step.likelyTargets.size() == 1) {
                become(step, step.likelyTargets.get(0).kindId, kind, null, state, asWarning(out));
            }
        }
    }

    private static Consumer<CandidateDiagnostic> asWarning(Consumer<CandidateDiagnostic> out) {
        return candidate -> {
            candidate.certain = false;
            out.accept(candidate);
        };
    }

    private static boolean suits(JobKind kind, int slot) {
        return kind.resident() ? slot < JobSlots.RESIDENTS : JobSlots.hasSprite(slot);
    }

    private void become(
            CfgInstruction step,
            int to,
            AbstractValue kind,
            @Nullable AbstractValue slot,
            AbstractState state,
            Consumer<CandidateDiagnostic> out) {
        JobKindChange change;
        int origin;
        if (slot == null || (slot instanceof Job job && job.source() == Source.SELF)) {
            int running = number(state.kind);
            change = new JobKindChange(
                    running == NOT_KNOWN ? null : JobKindTable.only(running), Source.SELF, NOT_KNOWN, to);
            origin = kind.origin() < 0 || state.kind.origin() >= 0 ? kind.origin() : state.kind.origin();
        } else {
            change = slot instanceof Job job
                    ? new JobKindChange(job.kinds(), job.source(), NOT_KNOWN, to)
                    : new JobKindChange(null, Source.TESTED, number(slot), to);
            origin =
                    Math.min(kind.origin(), slot instanceof AbstractValue.Unknown ? AbstractValue.HERE : slot.origin());
        }
        changes.add(change);
        if (to != NOT_KNOWN) {
            CandidateDiagnostic candidate = new CandidateDiagnostic(ProofKind.BAD_KIND, step, 0, origin, true, "", "");
            candidate.change = change;
            out.accept(candidate);
        }
    }

    /** Keeps a candidate that has a {@link JobKindChange} for {@link #judge}. */
    void defer(CandidateDiagnostic candidate) {
        waiting.add(candidate);
    }

    void judge(Consumer<CandidateDiagnostic> out) {
        // Code that only an unlisted jump reaches may still start and change jobs.
        for (CfgInstruction step : code.instructions) {
            if (step.operation.group() == Operation.Group.JOBS && !followed.get(step.id)) {
                at(step, new AbstractState(), unreached -> {});
            }
        }
        code.instructions.stream()
                .filter(step -> step.flow == CfgInstruction.Flow.BECOME && step.hasUnknownTargets)
                .forEach(step -> checkListed(step, out));
        JobSlotCounts possible = new JobSlotCounts(kinds, starts, changes, kinds.all);
        boolean inDoubt = starts.stream().anyMatch(start -> start.kind() == NOT_KNOWN)
                && waiting.stream()
                        .anyMatch(candidate -> kinds.sprites(changeOf(candidate).to()) > 1);
        JobSlotCounts likely = inDoubt ? new JobSlotCounts(kinds, starts, changes, likelyAtRunTime()) : possible;
        Map<List<Object>, Boolean> suitsSomeJob = new HashMap<>();
        for (CandidateDiagnostic candidate : waiting) {
            JobKindChange change = changeOf(candidate);
            suitsSomeJob.merge(List.of(candidate.use(), change.to()), possible.allows(change), Boolean::logicalOr);
        }
        for (CandidateDiagnostic candidate : waiting) {
            JobKindChange change = changeOf(candidate);
            boolean illegal = !possible.allows(change) || growsAtOnce(candidate, change);
            if (illegal || !likely.allows(change)) {
                // A shared proc may choose by a field which of its callers become what.
                boolean chosen = change.source() == Source.SELF
                        && candidate.route.size() > 1
                        && suitsSomeJob.getOrDefault(List.of(candidate.use(), change.to()), false)
                        && (candidate.use().targets.size() > 1 || isConditional(candidate));
                boolean certain = illegal && candidate.certain && !chosen && !isGuardedInMacro(candidate);
                out.accept(explain(candidate, change, likely, certain));
            } else {
                warnOfSmallOrigin(candidate, change, possible.smallestOrigin(change), out);
            }
        }
    }

    /** Warns if some jobs that reach the {@code become} have enough slots, but those spawned as {@code origin} do not. */
    private void warnOfSmallOrigin(
            CandidateDiagnostic candidate, JobKindChange change, int origin, Consumer<CandidateDiagnostic> out) {
        int needed = kinds.sprites(change.to());
        if (origin != NOT_KNOWN && kinds.sprites(origin) < needed) {
            String message = kinds.name(change.to()) + " needs " + needed + " sprites, but a job that was spawned as "
                    + kinds.name(origin) + " has only " + kinds.sprites(origin);
            out.accept(candidate.withMessage(false, message, KEEPS_ITS_SLOTS + needed));
        }
    }

    /** Checks the plain numbers in a {@code .targets}. Those in a table of kinds may be other data. */
    private void checkListed(CfgInstruction become, Consumer<CandidateDiagnostic> out) {
        for (Expr<SourceSite> listed : code.declaredTargets(become)) {
            OperandReference reference = operands.extents.of(listed);
            int id = reference.hasName() ? NOT_KNOWN : code.program.values().fitting(listed, OperandSize.WORD);
            if (id != NOT_KNOWN && !kinds.has(id)) {
                out.accept(unknownKind(become, id, AbstractValue.HERE));
            }
        }
    }

    private static CandidateDiagnostic unknownKind(CfgInstruction step, int id, int origin) {
        String message = "no kind of job has the id " + id;
        return new CandidateDiagnostic(ProofKind.BAD_KIND, step, 0, origin, true, message, "give the name of a .job");
    }

    /**
     * The kinds that a {@code spawn} of a run-time kind is likely to start: all but those that appear only as the
     * target of a {@code become}.
     */
    private BitSet likelyAtRunTime() {
        BitSet likely = (BitSet) kinds.all.clone();
        changes.stream()
                .filter(change -> change.to() != NOT_KNOWN
                        && !kinds.block(change.to()).options.containsKey("id"))
                .forEach(change -> likely.clear(change.to()));
        for (Section section : code.program.expanded().sections()) {
            for (SectionItem item : section.items) {
                if (item instanceof SectionItem.Data
                        || (item instanceof SectionItem.Code line
                                && line.forms().get(0).group() != Operation.Group.JOBS)) {
                    item.expressions().forEach(expr -> addNamed(expr, likely));
                }
            }
        }
        return likely;
    }

    private void addNamed(Expr<SourceSite> expr, BitSet named) {
        if (code.program.values().resolver().findTarget(expr) instanceof Symbol.BlockSymbol block
                && code.program.kinds().containsKey(block)) {
            named.set(code.program.addresses().kindIdOf(block));
        } else if (!(expr instanceof Expr.Member)) {
            expr.parts().forEach(part -> addNamed(part, named));
        }
    }

    /** A macro shared by several kinds may, like a proc, test a field to choose which jobs become which kind. */
    private boolean isGuardedInMacro(CandidateDiagnostic candidate) {
        CfgInstruction use = candidate.use();
        LineOrigin.Cause cause = use.site().origin().cause();
        CfgInstruction entry = code.entry(use.block);
        return cause != null && cause.isMacroCall() && entry != null && !entry.alwaysReaches(use);
    }

    private static boolean isConditional(CandidateDiagnostic candidate) {
        CfgInstruction use = candidate.use();
        return candidate.route.get(candidate.route.size() - 2).targets.stream()
                .noneMatch(entry -> entry.alwaysReaches(use));
    }

    /** Whether a kind that is spawned with too few slots reaches the {@code become} unconditionally. */
    private boolean growsAtOnce(CandidateDiagnostic candidate, JobKindChange change) {
        BitSet from = change.from();
        if (change.source() != Source.SELF
                || from == null
                || candidate.use().targets.size() > 1) {
            return false;
        }
        int id = from.nextSetBit(0);
        CfgInstruction entry = code.entry(kinds.block(id));
        return kinds.sprites(id) < kinds.sprites(change.to())
                && starts.stream().anyMatch(start -> start.kind() == id)
                && entry != null
                && entry.alwaysReaches(candidate.route.get(0))
                && (candidate.route.size() == 1 || (candidate.route.size() == 2 && !isConditional(candidate)));
    }

    private CandidateDiagnostic explain(
            CandidateDiagnostic candidate, JobKindChange change, JobSlotCounts counts, boolean certain) {
        JobKind to = kinds.kind(change.to());
        BitSet from = change.from();
        String name = kinds.name(change.to());
        int first = from == null ? NOT_KNOWN : from.nextSetBit(0);
        if (first != NOT_KNOWN && kinds.kind(first).resident() != to.resident()) {
            String message = describe(first) + ", and cannot become " + name + ", which is " + className(change.to());
            String help = "spawn " + name + ", and end the other job with exit or kill";
            return candidate.withMessage(certain, message, help);
        }
        int slots = first == NOT_KNOWN ? counts.most(change) : kinds.sprites(first);
        String job = first == NOT_KNOWN
                ? "no job that can be in this slot has more than "
                : kinds.name(first) + " has only ";
        String message = name + " needs " + to.sprites() + " sprites, but " + job + slots;
        return candidate.withMessage(certain, message, KEEPS_ITS_SLOTS + to.sprites());
    }

    private String describe(int id) {
        return kinds.name(id) + " is " + className(id);
    }

    private String className(int id) {
        return kinds.kind(id).resident() ? "a resident job" : "a sprite job";
    }

    private static JobKindChange changeOf(CandidateDiagnostic candidate) {
        return Objects.requireNonNull(candidate.change);
    }
}
