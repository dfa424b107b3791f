package jobcon.assembler.prove.addresses;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.eval.StructLayout;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.layout.OperandUse;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.spec.cart.JobKind;
import jobcon.spec.debuginfo.VariableInfo;
import jobcon.spec.isa.Operand;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Plural;
import org.jspecify.annotations.Nullable;

/**
 * Proves that each {@code me.} and {@code spr.} operand lies in memory that the running job has, with the layout that
 * the operand assumes.
 */
public final class WorkAreaProof {
    private final ControlFlowGraph code;
    private final CallGraph graph;
    private final ProofDiagnostics findings;

    /** The fields already reported as lying outside a work area. */
    private final Set<Symbol.Field> outside = new HashSet<>();

    private final Map<Routine, List<User>> users = new HashMap<>();
    private final Map<Symbol.BlockSymbol, StructLayout> layouts = new HashMap<>();

    public WorkAreaProof(ControlFlowGraph code, CallGraph graph, ProofDiagnostics findings) {
        this.code = code;
        this.graph = graph;
        this.findings = findings;
    }

    public void run() {
        code.program.kinds().keySet().forEach(this::checkSize);
        code.instructions.stream()
                .filter(step -> step.has(InstructionTrait.USES_JOB))
                .forEach(this::checkOffsets);
        graph.roots().stream()
                .filter(root -> root.has(InstructionTrait.USES_JOB))
                .forEach(this::checkReach);
    }

    private StructLayout layout(Symbol.BlockSymbol block) {
        return layouts.computeIfAbsent(block, code.program::workArea);
    }

    private void checkSize(Symbol.BlockSymbol job) {
        StructLayout layout = layout(job);
        if (layout.bytes() <= MemoryMap.WORK_AREA_SIZE) {
            return;
        }
        List<Symbol.Field> past = layout.fields().entrySet().stream()
                .filter(field ->
                        field.getValue().address() + field.getValue().type().bytes() > MemoryMap.WORK_AREA_SIZE)
                .map(Map.Entry::getKey)
                .toList();
        outside.addAll(past);
        String message = "the fields of " + job.name() + " take " + layout.bytes() + " bytes, but a work area has "
                + MemoryMap.WORK_AREA_SIZE;
        Problem problem = findings.add(ProofKind.WORK_AREA, job.site(), message, Stream.of(job))
                .help("make a field smaller, or move it to an array in RAM that [me.slot] indexes");
        past.stream()
                .findFirst()
                .ifPresent(field -> problem.note(field.site(), field.name() + " is the first that does not fit"));
    }

    private void checkOffsets(CfgInstruction step) {
        for (OperandUse use : step.operandUses()) {
            if (use.operand() instanceof Operand.Memory memory && memory.base() == Operand.Base.ME) {
                int last = memory.offset() + use.size().bytes() - 1;
                if (last >= MemoryMap.WORK_AREA_SIZE && !outside.contains(use.field())) {
                    String message = "this reaches offset " + last + ", but a work area ends at "
                            + (MemoryMap.WORK_AREA_SIZE - 1);
                    findings.add(ProofKind.WORK_AREA, use.written().at(), message, Stream.of(step.block))
                            .help("the next job's work area starts there");
                }
            }
        }
    }

    /** Reports one error for each block that a root reaches but lacks the fields or sprites for. */
    private void checkReach(Routine root) {
        CallChains routes = new CallChains(root, callee -> callee.has(InstructionTrait.USES_JOB));
        Set<Symbol.BlockSymbol> refused = new HashSet<>();
        Set<RoutineNode> blamed = new HashSet<>();
        JobKind kind = code.program.kinds().get(root.block());
        for (Routine routine : routes.reached) {
            for (User user : users.computeIfAbsent(routine, WorkAreaProof::usersIn)) {
                Misfit misfit = misfit(root, kind, user.node.step, user.use);
                if (misfit != null && refused.add(user.node.step.block)) {
                    List<RoutineNode> route = routes.to(routine, user.node);
                    if (blamed.add(route.get(0))) {
                        refuse(route, user.use, misfit);
                    }
                }
            }
        }
    }

    /** An operand that needs a running job. */
    private record User(RoutineNode node, OperandUse use) {}

    private static List<User> usersIn(Routine routine) {
        List<User> users = new ArrayList<>();
        for (RoutineNode node : routine.nodes) {
            if (node.step.has(InstructionTrait.USES_JOB)) {
                for (OperandUse use : node.step.operandUses()) {
                    if (use.usesJob()) {
                        users.add(new User(node, use));
                    }
                }
            }
        }
        return users;
    }

    private record Misfit(String reason, String help) {}

    private @Nullable Misfit misfit(Routine root, @Nullable JobKind kind, CfgInstruction step, OperandUse use) {
        Operand operand = use.operand();

        if (kind == null) {
            return new Misfit(
                    root.name() + " is not a job", "reach a job through x and y, as spawn, next and find give them");
        }
        if (!(operand instanceof Operand.Memory memory)) {
            return null;
        }
        boolean sprite = memory.base() == Operand.Base.SPR;
        if (kind.resident()) {
            return new Misfit(
                    root.name() + " is a resident job, with no " + (sprite ? "sprite" : "work area"),
                    "make it a sprite job, or reach another job through x and y");
        }
        if (sprite) {
            int needed = (memory.offset() + use.size().bytes() - 1) / MemoryMap.SPRITE_SIZE + 1;
            return needed <= kind.sprites()
                    ? null
                    : new Misfit(
                            root.name() + " has only " + Plural.count(kind.sprites(), "sprite"),
                            "give it more, with sprites = " + needed + " on its .job line");
        }
        Symbol.Field field = use.field();
        return field == null || step.block.equals(root.block()) ? null : otherLayout(root, step.block, field);
    }

    private @Nullable Misfit otherLayout(Routine job, Symbol.BlockSymbol user, Symbol.Field field) {
        VariableInfo expected = layout(user).fields().get(field);
        VariableInfo actual = layout(job.block()).fields().get(field);
        if (expected == null || (actual != null && actual.address() == expected.address())) {
            return null;
        }
        String reason = actual == null
                ? job.name() + " has no field " + field.qualifiedName()
                : job.name() + " has " + field.name() + " at offset " + actual.address() + ", not "
                        + expected.address();
        String uses = user.workArea.parts.stream()
                .filter(Symbol.Struct.Use.class::isInstance)
                .map(part -> ".use " + ((Symbol.Struct.Use) part).struct().at().text())
                .collect(Collectors.joining(" and "));
        String start = uses.isEmpty() ? "the fields of " + user.name() : uses;
        return new Misfit(reason, "start the work area of " + job.name() + " with " + start);
    }

    private void refuse(List<RoutineNode> route, OperandUse use, Misfit misfit) {
        CfgInstruction user = route.get(route.size() - 1).step;
        SourceSite operand = use.written().at();
        boolean direct = route.size() == 1;
        String message = (direct ? "this" : user.block.name()) + " uses " + operand.text() + ", but " + misfit.reason();
        Problem problem = findings.add(
                ProofKind.WORK_AREA, direct ? operand : route.get(0).step.site(), message, CallChains.blocks(route));
        if (!direct) {
            CallChains.addNotes(problem, route, 1).note(operand, "it is used here");
        }
        problem.help(misfit.help());
    }
}
