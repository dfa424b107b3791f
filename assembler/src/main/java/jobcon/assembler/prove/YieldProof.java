package jobcon.assembler.prove;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.spec.isa.Operation;

/** Finds the loops of job code that, once they go round, can never end or give way. */
final class YieldProof {
    private static final int MOST_NOTES = 8;

    private final TurnGraph graph;
    private final Footprints footprints;
    private final Findings findings;
    private final Set<Step> refused = new HashSet<>();

    YieldProof(Code code, CallGraph calls, Findings findings) {
        graph = new TurnGraph(code, calls);
        footprints = new Footprints(code);
        this.findings = findings;
    }

    /** Gives the instructions of the loops that it refuses. */
    Set<Step> run() {
        search(graph.points.stream().filter(point -> !point.mayLeave()).toList());
        return refused;
    }

    /** A loop with a sound exit may still hold a smaller one that never gets to it. */
    private void search(List<TurnGraph.Point> points) {
        for (List<TurnGraph.Point> component : Components.of(points, point -> point.next)) {
            if (Components.isCycle(component, point -> point.next)) {
                Loop loop = new Loop(component, footprints);
                Set<TurnGraph.Point> sound =
                        loop.exits.stream().filter(loop::canChange).collect(Collectors.toSet());
                if (sound.isEmpty()) {
                    refuse(loop);
                } else {
                    search(component.stream()
                            .filter(point -> !sound.contains(point))
                            .toList());
                }
            }
        }
    }

    private void refuse(Loop loop) {
        TurnGraph.Point first = loop.points.get(0);
        TurnGraph.Point last = loop.points.get(loop.points.size() - 1);
        String message = loop.exits.isEmpty()
                ? "this loop never gives way, and has no exit"
                : "this loop never gives way, and nothing in it can change what it waits for";
        Stream<Symbol.BlockName> blocks = loop.points.stream().map(point -> point.node.step.block);
        Problem problem = findings.add(Proof.NO_YIELD, last.node.step.site(), message, blocks);
        Routes.explain(problem, first.job.routeTo(node -> node.step.equals(first.node.step)), 0);
        if (!first.equals(last)) {
            problem.note(first.node.step.site(), "the loop starts here");
        }
        loop.points.stream()
                .filter(point -> !point.equals(last))
                .filter(point -> loop.exits.contains(point) || point.node.step.flow == Step.Flow.BECOME)
                .limit(MOST_NOTES)
                .forEach(point -> problem.note(
                        point.node.step.site(),
                        point.node.step.flow == Step.Flow.BECOME
                                ? "become goes on in the same turn"
                                : "this goes the same way in every round"));
        loop.points.forEach(point -> refused.add(point.node.step));
        boolean waits = loop.points.stream().anyMatch(point -> point.node.step.operation == Operation.WAIT);
        problem.help(
                waits
                        ? "wait is for main: a job waits with yield or sleep"
                        : "put a yield in the loop: no other job, and no interrupt, runs until this one gives way");
    }
}
