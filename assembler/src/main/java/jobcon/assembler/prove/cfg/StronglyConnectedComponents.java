package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Splits a graph into its strongly connected components, with Tarjan's algorithm. */
public final class StronglyConnectedComponents<T extends StronglyConnectedComponents.Vertex> {
    private static final int UNSEEN = 0;
    private static final int DONE = Integer.MAX_VALUE;

    /** Holds a vertex's low-link, which saves a hash table. Every vertex is done, except during a search that has it. */
    public abstract static class Vertex {
        int lowLink = DONE;
    }

    private final Function<T, List<T>> edges;
    private final boolean cyclesOnly;
    private final List<T> open = new ArrayList<>();
    private final List<List<T>> found = new ArrayList<>();
    private int seen;

    private StronglyConnectedComponents(List<T> vertices, Function<T, List<T>> edges, boolean cyclesOnly) {
        this.edges = edges;
        this.cyclesOnly = cyclesOnly;
        for (Vertex vertex : vertices) {
            vertex.lowLink = UNSEEN;
        }
        for (T vertex : vertices) {
            if (vertex.lowLink == UNSEEN) {
                visit(vertex);
            }
        }
    }

    /** The components in reverse topological order. Edges that leave {@code vertices} are ignored. */
    public static <T extends Vertex> List<List<T>> of(List<T> vertices, Function<T, List<T>> edges) {
        return new StronglyConnectedComponents<>(vertices, edges, false).found;
    }

    /** Like {@link #of}, but only the components that contain a cycle. */
    public static <T extends Vertex> List<List<T>> cycles(List<T> vertices, Function<T, List<T>> edges) {
        return new StronglyConnectedComponents<>(vertices, edges, true).found;
    }

    /** Sets the vertex's low-link: the number of the earliest open vertex reachable from it. */
    private void visit(T vertex) {
        int number = ++seen;
        int start = open.size();
        vertex.lowLink = number;
        open.add(vertex);
        boolean inCycle = false;
        List<T> successors = edges.apply(vertex);
        for (int i = 0; i < successors.size(); i++) {
            T next = successors.get(i);
            if (next.lowLink == UNSEEN) {
                visit(next);
            }
            inCycle |= next.lowLink != DONE;
            vertex.lowLink = Math.min(vertex.lowLink, next.lowLink);
        }
        if (vertex.lowLink == number) {
            if (inCycle || !cyclesOnly) {
                found.add(List.copyOf(open.subList(start, open.size())));
            }
            while (open.size() > start) {
                open.remove(open.size() - 1).lowLink = DONE;
            }
        }
    }
}
