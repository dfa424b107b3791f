package jobcon.assembler.prove;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.Symbol;
import org.jspecify.annotations.Nullable;

/** The program's call graph, ordered bottom-up so that each routine is summarised before its callers. */
final class CallGraph {
    /** The routine that starts each block, in address order. */
    final Map<Symbol.BlockName, Routine> ofBlock;

    final List<Routine> routines;

    /** The strongly connected components. Each comes after the components that it calls. */
    final List<List<Routine>> groups;

    CallGraph(Map<Symbol.BlockName, Routine> ofBlock, List<Routine> routines) {
        this.ofBlock = ofBlock;
        this.routines = routines;
        groups = Components.of(routines, routine -> routine.callees);
        groups.forEach(CallGraph::shareTraits);
    }

    List<Routine> roots() {
        return ofBlock.values().stream().filter(routine -> routine.root).toList();
    }

    List<Routine> jobs() {
        return ofBlock.values().stream().filter(Routine::isJob).toList();
    }

    /** A call or jump that re-enters its own component with a deeper stack, or null. */
    static @Nullable Node recursion(List<Routine> group) {
        Set<Routine> members = Set.copyOf(group);
        for (Routine routine : group) {
            for (Node call : routine.calls) {
                if (call.depthAtCallee() > 0 && !Collections.disjoint(members, call.callees)) {
                    return call;
                }
            }
        }
        return null;
    }

    private static void shareTraits(List<Routine> group) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        for (Routine routine : group) {
            traits.addAll(routine.traits);
            routine.nodes.forEach(node -> traits.addAll(node.step.traits));
            routine.callees.forEach(callee -> traits.addAll(callee.traits));
        }
        if (recursion(group) != null) {
            traits.addAll(EnumSet.of(Trait.RECURSES, Trait.UNBOUNDED));
        }
        group.forEach(routine -> routine.traits.addAll(traits));
    }
}
