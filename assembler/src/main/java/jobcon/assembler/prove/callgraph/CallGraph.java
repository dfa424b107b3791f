package jobcon.assembler.prove.callgraph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import org.jspecify.annotations.Nullable;

/** The program's call graph, ordered bottom-up so that each routine is summarised before its callers. */
public final class CallGraph {
    public interface Summariser {
        /** Returns whether the summary grew. {@code once} says that the callees' summaries are final. */
        boolean summarise(Routine routine, boolean once);
    }

    /** The routine that starts each block, in address order. */
    public final Map<Symbol.BlockSymbol, Routine> ofBlock;

    public final List<Routine> routines;

    /** The strongly connected components. Each comes after the components that it calls. */
    public final List<List<Routine>> components;

    CallGraph(Map<Symbol.BlockSymbol, Routine> ofBlock, List<Routine> routines) {
        this.ofBlock = ofBlock;
        this.routines = routines;
        components = StronglyConnectedComponents.of(routines, routine -> routine.callees);
        for (List<Routine> group : components) {
            if (!group.get(0).kept) {
                shareTraits(group);
            }
        }
    }

    /** Finds the routines that are still valid in a later build, and marks them as {@link Routine#kept}: those without faults or recursion whose instructions are kept in the same order, and whose callees are all kept. */
    List<Routine> keepFor(ControlFlowGraph code) {
        List<Routine> kept = new ArrayList<>();
        for (List<Routine> group : components) {
            boolean recursive = isCycle(group);
            for (Routine routine : group) {
                routine.kept = !recursive && isUnchanged(routine, code);
                if (routine.kept) {
                    kept.add(routine);
                }
            }
        }
        return kept;
    }

    private static boolean isUnchanged(Routine routine, ControlFlowGraph code) {
        for (Routine callee : routine.callees) {
            if (!callee.kept) {
                return false;
            }
        }
        int lastId = -1;
        for (RoutineNode node : routine.nodes) {
            if (!code.keeps(node.step) || node.step.id <= lastId) {
                return false;
            }
            lastId = node.step.id;
        }
        return !routine.faulty;
    }

    public List<Routine> roots() {
        return ofBlock.values().stream().filter(routine -> routine.root).toList();
    }

    public List<Routine> jobs() {
        return ofBlock.values().stream().filter(Routine::isJob).toList();
    }

    /** Summarises each routine after its callees. A recursive routine is repeated whenever a callee's summary grows. */
    public void summariseBottomUp(Summariser summariser) {
        for (List<Routine> group : components) {
            if (isCycle(group)) {
                settle(group, summariser);
            } else {
                summariser.summarise(group.get(0), true);
            }
        }
    }

    public static boolean isCycle(List<Routine> group) {
        return group.size() > 1 || group.get(0).callees.contains(group.get(0));
    }

    private static void settle(List<Routine> group, Summariser summariser) {
        Map<Routine, List<Routine>> callers = new HashMap<>();
        for (Routine caller : group) {
            caller.callees.forEach(callee ->
                    callers.computeIfAbsent(callee, key -> new ArrayList<>()).add(caller));
        }
        List<Routine> calleesFirst = new ArrayList<>(group);
        Collections.reverse(calleesFirst);
        Set<Routine> stale = new LinkedHashSet<>(calleesFirst);
        while (!stale.isEmpty()) {
            Routine routine = stale.iterator().next();
            stale.remove(routine);
            if (summariser.summarise(routine, false)) {
                stale.addAll(callers.getOrDefault(routine, List.of()));
            }
        }
    }

    /** A call or jump that re-enters its own component with a deeper stack, or null. */
    public static @Nullable RoutineNode recursion(List<Routine> group) {
        if (!isCycle(group)) {
            return null;
        }
        Set<Routine> members = Set.copyOf(group);
        for (Routine routine : group) {
            for (RoutineNode call : routine.calls) {
                if (call.depthAtCallee() > 0 && !Collections.disjoint(members, call.callees)) {
                    return call;
                }
            }
        }
        return null;
    }

    private static void shareTraits(List<Routine> group) {
        int traits = recursion(group) == null ? 0 : InstructionTrait.RECURSES.bit | InstructionTrait.UNBOUNDED.bit;
        for (Routine routine : group) {
            traits |= routine.traits;
            for (RoutineNode node : routine.nodes) {
                traits |= node.step.traits | (node.writesCallersStack() ? InstructionTrait.CLOBBERS_STACK.bit : 0);
            }
            for (Routine callee : routine.callees) {
                traits |= callee.traits;
            }
        }
        for (Routine routine : group) {
            routine.traits = traits;
        }
    }
}
