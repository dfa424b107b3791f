package jobcon.assembler.prove.stack;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import jobcon.spec.machine.MemoryMap;

/** Reports recursion under main and the handlers, which makes the system stack unbounded. */
final class SystemRecursionCheck {
    private SystemRecursionCheck() {}

    /** @param blamed the calls already reported because a job reaches them */
    static void check(CallGraph graph, ProofDiagnostics findings, Set<CfgInstruction> blamed) {
        for (Routine root : graph.roots()) {
            if (root.isJob() || !root.has(InstructionTrait.RECURSES)) {
                continue;
            }
            CallChains routes = new CallChains(root, callee -> true);
            Set<Routine> reached = Set.copyOf(routes.reached);
            for (List<Routine> group : graph.components) {
                RoutineNode call = reached.contains(group.get(0)) ? CallGraph.recursion(group) : null;
                if (call != null && !blamed.contains(call.step) && !dropsStack(group)) {
                    Routine caller = group.stream()
                            .filter(routine -> routine.calls.contains(call))
                            .findFirst()
                            .orElseThrow();
                    report(root, group, routes.to(caller, call), findings);
                }
            }
        }
    }

    /** Code that reloads {@code sp} discards the stack, so the stack does not grow. */
    private static boolean dropsStack(List<Routine> group) {
        return group.stream()
                .flatMap(routine -> routine.calls.stream())
                .anyMatch(call -> call.depth == RoutineNode.UNKNOWN);
    }

    private static void report(Routine root, List<Routine> group, List<RoutineNode> route, ProofDiagnostics findings) {
        RoutineNode call = route.get(route.size() - 1);
        Stream<Symbol.BlockSymbol> blocks =
                Stream.concat(CallChains.blocks(route), group.stream().map(Routine::block));
        boolean returns = group.stream().anyMatch(routine -> routine.returns);
        Problem problem;
        if (returns) {
            String message = "this recurses, so nothing bounds the stack of " + root.name();
            problem = findings.warn(ProofKind.STACK, call.step.site(), message, blocks)
                    .help("use a loop; or, if every level fits in the " + MemoryMap.SYSTEM_STACK_SIZE
                            + " bytes of the system stack, say .allow stack in the proc");
        } else {
            String message = "this recurses and never returns, so each round leaves more on the system stack";
            problem = isEndless(group)
                    ? findings.add(ProofKind.STACK, call.step.site(), message + " until it overflows", blocks)
                    : findings.warn(ProofKind.STACK, call.step.site(), message, blocks);
            problem.help("go to code that never comes back with jmp, and with nothing pushed");
        }
        CallChains.addNotes(problem, route, 0);
    }

    /** Whether non-returning routines must recurse for ever: they have no loop to stay in, and no other way to stop. */
    private static boolean isEndless(List<Routine> group) {
        Set<Routine> members = Set.copyOf(group);
        List<RoutineNode> nodes =
                group.stream().flatMap(routine -> routine.nodes.stream()).toList();
        Function<RoutineNode, List<RoutineNode>> withoutGrowth = node -> Stream.concat(
                        node.successors().stream(),
                        node.callees.stream()
                                .filter(callee -> node.depthAtCallee() == 0 && members.contains(callee))
                                .map(Routine::start))
                .toList();
        return !group.get(0).has(InstructionTrait.LEAVES_TURN)
                && nodes.stream()
                        .flatMap(node -> node.callees.stream())
                        .allMatch(callee -> callee.returns || members.contains(callee))
                && StronglyConnectedComponents.cycles(nodes, withoutGrowth).isEmpty();
    }
}
