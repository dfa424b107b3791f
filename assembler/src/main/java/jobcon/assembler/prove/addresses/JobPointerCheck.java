package jobcon.assembler.prove.addresses;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.MemoryExtent.Space;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Overwriter;
import jobcon.assembler.prove.addresses.AbstractValue.Part;
import jobcon.assembler.prove.addresses.AbstractValue.Replaced;
import jobcon.assembler.prove.addresses.AbstractValue.Source;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import org.jspecify.annotations.Nullable;

/** Checks that in {@code [x+shot.speed]} and {@code [y+spr.x]} the register points at something with that field. */
final class JobPointerCheck {
    private final LaidOutProgram program;
    private final CallGraph graph;
    private final OperandEvaluator operands;
    private final JobKindTable kinds;
    private final Map<MemoryExtent, BitSet> holders = new HashMap<>();
    private final Map<Integer, BitSet> successors = new HashMap<>();

    JobPointerCheck(LaidOutProgram program, CallGraph graph, OperandEvaluator operands) {
        this.program = program;
        this.graph = graph;
        this.operands = operands;
        kinds = operands.kinds;
    }

    @Nullable
    CandidateDiagnostic check(CfgInstruction step, int index, AbstractState state) {
        Register register = RegisterCells.pointerOf(step.operand(index));
        OperandReference reference = operands.reference(step, index);
        if (register == null || !reference.hasName() || !(step.operand(index) instanceof Operand.Memory memory)) {
            return null;
        }
        AbstractValue pointer = register == Register.X ? state.x : register == Register.Y ? state.y : state.d;
        MemoryExtent field = reference.field();
        MemoryExtent base = reference.base();
        if (base != null) {
            if (pointer instanceof Job job && job.part() != Part.SLOT && base.symbol() instanceof Symbol.Var variable) {
                String message = base.name() + " is a variable in RAM, but " + register.text() + " points at a job";
                String help = "write [" + variable.qualifiedName() + "], with no register";
                return new CandidateDiagnostic(ProofKind.JOB_POINTER, step, index, job.origin(), true, message, help)
                        .replacingOperand(text -> text.replaceFirst("(?i)\\b[xyd]\\s*\\+\\s*|\\s*\\+\\s*[xyd]\\b", ""));
            }
            return null;
        }
        if (field == null || memory.offset() != (char) reference.fieldOffset()) {
            return null;
        }
        Use use = new Use(step, index, register.text(), reference, field, pointer.origin());
        if (pointer instanceof Job job) {
            return job.part() == Part.SLOT ? null : ofJob(use, job);
        }
        return pointer instanceof Replaced replaced && isMeantFor(use, replaced.was())
                ? ofReplaced(use, replaced)
                : ofOther(use, pointer.plain());
    }

    /** A field access through a register. */
    private record Use(
            CfgInstruction step,
            int index,
            String register,
            OperandReference reference,
            MemoryExtent field,
            int origin) {
        boolean writes() {
            return step.role(index).writes();
        }

        CandidateDiagnostic suspect(boolean certain, String message, String help) {
            return new CandidateDiagnostic(ProofKind.JOB_POINTER, step, index, origin, certain, message, help);
        }
    }

    private @Nullable CandidateDiagnostic ofJob(Use use, Job job) {
        String name = use.field().name();
        boolean spriteField = use.reference().isSpriteField();
        boolean jobField = use.reference().isJobField();
        BitSet candidates = job.kinds() == null ? kinds.all : job.kinds();
        String results = "spawn, next and find give the work area in x and the sprite in y";
        if (job.part() == Part.SPRITE && !spriteField) {
            // A program may overlay its own struct on a sprite.
            String message = use.register() + " points at a job's sprite, but " + name + " is in its work area";
            return jobField || holdersOf(use).intersects(candidates) ? use.suspect(jobField, message, results) : null;
        } else if (job.part() == Part.WORK_AREA
                && spriteField
                && !holdersOf(use).intersects(candidates)) {
            String message = use.register() + " points at a job's work area, but " + name + " is in its sprite";
            return use.suspect(true, message, results);
        } else if (job.kinds() == null || job.kinds().isEmpty() || job.source() == Source.SELF) {
            return null;
        }
        BitSet lacking = new BitSet();
        int spriteJobs = 0;
        for (int id = candidates.nextSetBit(0); id >= 0; id = candidates.nextSetBit(id + 1)) {
            if (!kinds.kind(id).resident()) {
                spriteJobs++;
                lacking.set(id, !spriteField && !holdersOf(use).get(id));
            }
        }
        if (spriteJobs == 0) {
            String message = kinds.names(candidates) + " is a resident job, so " + use.register()
                    + " points at scratch memory, not at " + name;
            return use.suspect(false, message, "only a sprite job has a work area and a sprite");
        }
        boolean all = lacking.cardinality() == spriteJobs;
        // A program may set the fields of the kind that a job is about to become.
        if (lacking.isEmpty()
                || (!all && job.source() == Source.TESTED)
                || (all && jobField && willHold(use, lacking))) {
            return null;
        }
        Symbol owner = use.reference().owner();
        String help = jobField || owner == null
                ? "x points at the job that the latest spawn, next or find gave"
                : "start the work area of " + kinds.name(lacking.nextSetBit(0)) + " with .use " + owner.name()
                        + (spriteJobs > 1 ? ", or give it another group" : "");
        return use.suspect(
                false,
                use.register() + (spriteJobs > 1 ? " may point" : " points") + " at a job of kind "
                        + kinds.names(lacking) + ", which has no field " + name + " at offset "
                        + use.field().start(),
                help);
    }

    /** Whether the job that the register used to point at has the field. */
    private boolean isMeantFor(Use use, Job was) {
        if (was.part() == Part.SPRITE) {
            return use.reference().isSpriteField();
        }
        return was.part() == Part.WORK_AREA && holdersOf(use).intersects(was.kinds() == null ? kinds.all : was.kinds());
    }

    private @Nullable CandidateDiagnostic ofReplaced(Use use, Replaced replaced) {
        AbstractValue now = replaced.plain();
        Address address = now instanceof Address named ? named : null;
        boolean inRom = address != null && address.extent().space() == Space.ROM;
        if (replaced.by() != Overwriter.LIBRARY && !ValueAlgebra.isNumber(now)) {
            // The user's own code may well point at another struct of the same type.
            boolean deliberate =
                    replaced.by() == Overwriter.INSTRUCTION || ((inRom || address == null) && !use.writes());
            if (address != null && declares(address.extent().outermost().type(), use.field())) {
                return null;
            } else if (deliberate && !use.reference().isJobField()) {
                return ofOther(use, now);
            }
        }
        String where =
                address == null ? "" : ": it points at " + address.extent().name();
        return use.suspect(
                inRom && use.writes(),
                use.register() + " has been changed since it pointed at the job with "
                        + use.field().name() + where,
                "set the job's fields first, or push " + use.register() + " before the change and pop it after");
    }

    /** With no known job, only a pointer that clearly points elsewhere is reported. */
    private @Nullable CandidateDiagnostic ofOther(Use use, AbstractValue pointer) {
        if (!(pointer instanceof Address address) || ValueAlgebra.category(address) != AbstractValue.Category.NO_JOB) {
            return null;
        }
        MemoryExtent whole = address.extent().outermost();
        boolean elsewhere = whole.symbol() instanceof Symbol.Builtin
                ? !whole.name().equals("SAVED")
                : whole.type() != null && !isRaw(whole.type()) && !declares(whole.type(), use.field());
        if (!elsewhere || !(use.reference().isJobField() || use.reference().isSpriteField())) {
            return null;
        }
        String message = use.register() + " points at " + whole.name() + ", which has no field "
                + use.field().name();
        return use.suspect(false, message, "spawn, next and find give a job's work area in x and its sprite in y");
    }

    private static boolean isRaw(DataType type) {
        return type instanceof DataType.Array array
                && (array.element() instanceof DataType.Scalar || isRaw(array.element()));
    }

    /** The kinds whose work area has the field, or a field of the same name, size and offset. */
    private BitSet holdersOf(Use use) {
        MemoryExtent field = use.field();
        BitSet ids = holdersOf(field);
        operands.trace.inputs.add((later, check) -> check.holdersOf(field).equals(ids));
        return ids;
    }

    private BitSet holdersOf(MemoryExtent wanted) {
        return holders.computeIfAbsent(wanted, field -> {
            BitSet ids = new BitSet();
            for (int id = kinds.all.nextSetBit(0); id >= 0; id = kinds.all.nextSetBit(id + 1)) {
                ids.set(id, field.isFieldOf(program.workArea(kinds.block(id)).type()));
            }
            return ids;
        });
    }

    /** Whether a type has the field anywhere in it. */
    private static boolean declares(@Nullable DataType type, MemoryExtent field) {
        if (type instanceof DataType.Array array) {
            return declares(array.element(), field);
        }
        return type instanceof DataType.Struct struct
                && struct.fields().stream().anyMatch(member -> field.matches(member) || declares(member.type(), field));
    }

    /** Whether the field lies beyond these kinds' own fields, and each kind can become a kind that has it. */
    private boolean willHold(Use use, BitSet ids) {
        operands.trace.repeatable = false;
        return ids.stream()
                .allMatch(id ->
                        program.workArea(kinds.block(id)).bytes() <= use.field().start()
                                && successors.computeIfAbsent(id, this::becomes).intersects(holdersOf(use)));
    }

    private BitSet becomes(int id) {
        BitSet next = new BitSet();
        Routine job = graph.ofBlock.get(kinds.block(id));
        if (job != null) {
            for (Routine routine : new CallChains(job, callee -> callee.has(InstructionTrait.LEAVES_TURN)).reached) {
                for (RoutineNode node : routine.nodes) {
                    if (node.step.flow == CfgInstruction.Flow.BECOME) {
                        node.step.targets.forEach(target -> next.set(target.kindId));
                        next.or(node.step.hasUnknownTargets ? kinds.all : next);
                    }
                }
            }
        }
        return next;
    }
}
