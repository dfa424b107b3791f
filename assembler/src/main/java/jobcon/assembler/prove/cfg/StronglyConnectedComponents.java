package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Splits a graph into its strongly connected components, with Tarjan's algorithm. */
public final class StronglyConnectedComponents<T> {
    private static final int UNSEEN = 0;
    private static final int DONE = Integer.MAX_VALUE;

    private final Function<T, List<T>> edges;
    private final IdentityHashMap<T, int[]> lowest;
    private final List<T> open = new ArrayList<>();
    private final List<List<T>> found = new ArrayList<>();
    private int seen;

    private StronglyConnectedComponents(Collection<T> vertices, Function<T, List<T>> edges) {
        this.edges = edges;
        lowest = new IdentityHashMap<>(vertices.size());
        vertices.forEach(vertex -> lowest.put(vertex, new int[] {UNSEEN}));
    }

    /** The components in reverse topological order. Edges that leave {@code vertices} are ignored. */
    public static <T> List<List<T>> of(Collection<T> vertices, Function<T, List<T>> edges) {
        StronglyConnectedComponents<T> components = new StronglyConnectedComponents<>(vertices, edges);
        vertices.forEach(components::visit);
        return components.found;
    }

    public static <T> boolean isCycle(List<T> component, Function<T, List<T>> edges) {
        return component.size() > 1 || edges.apply(component.get(0)).contains(component.get(0));
    }

    /** Returns the vertex's low-link: the number of the earliest open vertex reachable from it. */
    private int visit(T vertex) {
        int[] low = lowest.get(vertex);
        if (low == null || low[0] != UNSEEN) {
            return low == null ? DONE : low[0];
        }
        int number = ++seen;
        int start = open.size();
        low[0] = number;
        open.add(vertex);
        for (T next : edges.apply(vertex)) {
            low[0] = Math.min(low[0], visit(next));
        }
        if (low[0] == number) {
            List<T> members = open.subList(start, open.size());
            members.forEach(member -> Objects.requireNonNull(lowest.get(member))[0] = DONE);
            found.add(List.copyOf(members));
            members.clear();
        }
        return low[0];
    }
}
