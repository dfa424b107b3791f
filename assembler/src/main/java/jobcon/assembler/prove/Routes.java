package jobcon.assembler.prove;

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

/** The routines reachable from one routine, each with its shortest call chain. */
final class Routes {
    private record Link(Routine caller, Node call) {}

    /** The start, then the other routines in breadth-first order. */
    final List<Routine> reached = new ArrayList<>();

    private final Map<Routine, Link> links = new HashMap<>();

    Routes(Routine start, Predicate<Routine> follow) {
        reached.add(start);
        for (int i = 0; i < reached.size(); i++) {
            Routine caller = reached.get(i);
            for (Node call : caller.calls) {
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
    List<Node> to(Routine routine, Node last) {
        Deque<Node> route = new ArrayDeque<>(List.of(last));
        for (Link link = links.get(routine); link != null; link = links.get(link.caller())) {
            route.push(link.call());
        }
        return List.copyOf(route);
    }

    static Stream<Symbol.BlockName> blocks(List<Node> route) {
        return route.stream().map(node -> node.step.block);
    }

    /** Adds a note for each call of a chain, starting at index {@code from} and excluding the last node. */
    static Problem explain(Problem problem, List<Node> route, int from) {
        for (int i = from; i + 1 < route.size(); i++) {
            Step step = route.get(i).step;
            String verb = route.get(i).isCall() ? " calls " : " goes on in ";
            problem.note(
                    step.site(),
                    step.block.name() + verb + route.get(i + 1).step.block.name());
        }
        return problem;
    }
}
