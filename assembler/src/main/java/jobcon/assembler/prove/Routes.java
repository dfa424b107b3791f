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

/** The routines that one routine leads to, each with the shortest chain of calls that gets there. */
final class Routes {
    private record Link(Routine caller, Node call) {}

    /** The start, then the others from the nearest. */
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

    /** The calls from the start to a routine, and then one node of it. */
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

    /** Notes each call of a route from the given one on, but not its last node. */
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
