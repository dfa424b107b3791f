package jobcon.assembler.prove.stack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.Problem;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Plural;

/** Finds and reports one path that overflows a stack: each call and push with the running total, up to the first excess byte. */
final class StackOverflowPath {
    /** A job's path has at most this many entries, so only a path on the system stack is ever truncated. */
    private static final int MOST_NOTES = MemoryMap.JOB_STACK_SIZE + 1;

    private record Entry(CfgInstruction step, int bytes, int total) {}

    private final Routine start;
    private final int limit;
    private final ToIntFunction<Routine> need;
    private final List<RoutineNode> route;
    private final List<Entry> path = new ArrayList<>();
    private final Set<Routine> tried = new HashSet<>();

    /** @param route the calls that lead to the start, on another stack */
    StackOverflowPath(Routine start, int under, int limit, ToIntFunction<Routine> need, List<RoutineNode> route) {

        this.start = start;
        this.limit = limit;
        this.need = need;
        this.route = route;
        descend(start, under);
    }

    /** Reports the overflow at the path's last line outside the library, unless that line is already reported. */
    void report(ProofDiagnostics findings, Set<CfgInstruction> blamed, String message, String help) {
        int last = 0;
        while (last + 1 < path.size() && path.get(last).total() <= limit) {
            last++;
        }
        List<Entry> shown = path.subList(0, Math.min(last + 1, path.size()));
        CfgInstruction guilty = start.entry;
        for (Entry entry : shown) {
            guilty = entry.step().site().inLibrary() && !guilty.site().inLibrary() ? guilty : entry.step();
        }
        boolean waived = start.block().allowed.contains(ProofKind.STACK)
                || Stream.concat(CallChains.blocks(route), path.stream().map(entry -> entry.step().block))
                        .anyMatch(block -> block.allowed.contains(ProofKind.STACK));
        if (waived || !blamed.add(guilty)) {
            return;
        }
        Problem problem = findings.add(ProofKind.STACK, guilty, message).help(help);
        route.forEach(call -> problem.note(call.step.site(), call.step.text() + " leads there"));
        for (Entry entry : shown.subList(Math.max(shown.size() - MOST_NOTES, 0), shown.size())) {
            String takes = entry.bytes() == 0 ? " goes on" : " takes " + Plural.count(entry.bytes(), "byte");
            problem.note(entry.step().site(), entry.step().text() + takes + ": " + entry.total() + " in all");
        }
    }

    private boolean descend(Routine routine, int under) {
        if (!tried.add(routine)) {
            return false;
        }
        List<RoutineNode> deepest = routine.nodes.stream()
                .filter(node -> under + peak(node) > limit)
                .sorted(Comparator.comparingInt(node -> -peak(node)))
                .toList();
        for (RoutineNode node : deepest) {
            int mark = path.size();
            for (RoutineNode push = node; push != null; push = push.top) {
                int bytes = StackProof.pushed(push.step);
                path.add(mark, new Entry(push.step, bytes, under + Math.max(push.depth, 0) + bytes));
            }
            int total = path.get(path.size() - 1).total();
            if (total > limit) {
                return true;
            }
            for (Routine callee : node.callees) {
                if (total + need.applyAsInt(callee) > limit && descend(callee, total)) {
                    return true;
                }
            }
            path.subList(mark, path.size()).clear();
        }
        return false;
    }

    private int peak(RoutineNode node) {
        int below = node.callees.stream().mapToInt(need).max().orElse(0);
        return Math.max(node.depth, 0) + StackProof.pushed(node.step) + below;
    }
}
