package jobcon.assembler.prove.callgraph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.CfgInstruction;

/** The routines reachable from one routine, each with its shortest call chain. */
public final class CallChains {
    private record Link(Routine caller, RoutineNode call) {}

    /** The start, then the other routines in breadth-first order. */
    public final List<Routine> reached = new ArrayList<>();

    private final Map<Routine, Link> links = new HashMap<>();

    public CallChains(Routine start, Predicate<Routine> follow) {
        reached.add(start);
        for (int i = 0; i < reached.size(); i++) {
            Routine caller = reached.get(i);
            for (RoutineNode call : caller.calls) {
                for (Routine callee : call.callees) {
                    if (follow.test(callee) && !callee.equals(start) && !links.containsKey(callee)) {
                        links.put(callee, new Link(caller, call));
                        reached.add(callee);
                    }
                }
            }
        }
    }

    /** The calls from the start to a routine, followed by {@code last}. */
    public List<RoutineNode> to(Routine routine, RoutineNode last) {
        Deque<RoutineNode> route = new ArrayDeque<>(List.of(last));
        for (Link link = links.get(routine); link != null; link = links.get(link.caller())) {
            route.push(link.call());
        }
        return List.copyOf(route);
    }

    public static Stream<Symbol.BlockSymbol> blocks(List<RoutineNode> route) {
        return route.stream().map(node -> node.step.block);
    }

    /** Adds a note for each call of a chain, starting at index {@code from} and excluding the last node. */
    public static Problem addNotes(Problem problem, List<RoutineNode> route, int from) {
        for (int i = from; i + 1 < route.size(); i++) {
            CfgInstruction step = route.get(i).step;
            String verb = route.get(i).isCall() ? " calls " : " goes on in ";
            problem.note(
                    step.site(),
                    step.block.name() + verb + route.get(i + 1).step.block.name());
        }
        return problem;
    }
}
