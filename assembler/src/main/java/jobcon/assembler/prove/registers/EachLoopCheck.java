package jobcon.assembler.prove.registers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.assembler.source.Fix;
import jobcon.spec.isa.Operation;
import jobcon.spec.support.Graphs;

/** Proves that the body of an {@code each} ends with the slot that it was given in {@code a}. Runs after {@link LostRegisterProof}. */
public final class EachLoopCheck {
    private EachLoopCheck() {}

    public static void run(CallGraph graph, WorkBudget budget, ProofDiagnostics findings) {
        CopyTracker tracker = new CopyTracker(budget);
        for (Routine routine : graph.routines) {
            // A lost a has its own error.
            List<RoutineNode> steps = new ArrayList<>();
            for (RoutineNode node : routine.nodes) {
                if (isStep(node.step) && (node.lost & RegisterCells.A) == 0) {
                    steps.add(node);
                }
            }
            Map<RoutineNode, List<RoutineNode>> predecessors = steps.isEmpty() ? Map.of() : predecessorsIn(routine);
            steps.forEach(next -> check(next, bodyOf(next, predecessors), tracker, findings));
        }
    }

    static Map<RoutineNode, List<RoutineNode>> predecessorsIn(Routine routine) {
        Map<RoutineNode, List<RoutineNode>> predecessors = new HashMap<>();
        for (RoutineNode node : routine.nodes) {
            node.successors()
                    .forEach(next -> predecessors
                            .computeIfAbsent(next, key -> new ArrayList<>())
                            .add(node));
        }
        return predecessors;
    }

    /** The nodes that lead to a loop's {@code next} without passing the {@code mov} that starts the loop. */
    private static Set<RoutineNode> bodyOf(RoutineNode next, Map<RoutineNode, List<RoutineNode>> predecessors) {
        Predicate<RoutineNode> starts =
                node -> node.step.operation == Operation.MOV && node.step.site().equals(next.step.site());
        return Graphs.reachable(
                List.of(next),
                node -> predecessors.getOrDefault(node, List.of()).stream()
                        .filter(starts.negate())
                        .toList());
    }

    private static boolean isStep(CfgInstruction step) {
        return (step.operation == Operation.NEXT
                        || step.operation == Operation.NEXT_KIND
                        || step.operation == Operation.NEXT_GROUP)
                && step.isGenerated();
    }

    private static void check(RoutineNode next, Set<RoutineNode> body, CopyTracker tracker, ProofDiagnostics findings) {
        SourceSite each = next.step.site();
        RoutineNode culprit = tracker.lastChangeOfA(next, body);
        if (culprit == null) {
            return;
        }
        SourceSite site = PreserveFix.statementOf(culprit.step.site(), each);
        boolean call = Objects.equals(site, culprit.step.site()) && culprit.callees.size() == 1;
        String who = call ? culprit.callees.get(0).name() : "this " + site.text();
        findings.add(
                        ProofKind.EACH,
                        site,
                        who + " changes a, which the body of an each must keep",
                        Stream.of(next.step.block))
                .note(each, "this each needs the slot in a to find the next job")
                .help("push a before the change and pop a after it, or keep it in a variable")
                // Around a plain instruction, the pop would discard the value that it computes.
                .fixes(
                        call || !site.equals(culprit.step.site())
                                ? List.of(Fix.preserve(List.of("a"), who, List.of(site.location())))
                                : List.of());
    }
}
