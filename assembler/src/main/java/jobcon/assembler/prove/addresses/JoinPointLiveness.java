package jobcon.assembler.prove.addresses;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.support.Graphs;

/** A routine's join points, and the {@link RegisterCells} that are live at each. States that differ only in dead cells are merged. */
final class JoinPointLiveness {
    /** Liveness converges in a few backward passes. If it has not after this many, every cell counts as live. */
    private static final int MOST_PASSES = 6;

    final RoutineNode start;

    private final boolean[] isJoin;
    private final int[] live;

    JoinPointLiveness(Routine routine, CallStateTranslator calls) {
        start = routine.start();
        isJoin = new boolean[routine.nodes.size()];
        live = new int[isJoin.length];
        isJoin[start.index] = true;
        boolean loops = false;
        for (RoutineNode node : routine.nodes) {
            for (RoutineNode target : node.jumps) {
                isJoin[target.index] = true;
                loops |= target.index <= node.index;
            }
        }
        boolean changed = true;
        for (int pass = 0; changed && pass < MOST_PASSES; pass++) {
            changed = false;
            for (int i = live.length - 1; i >= 0; i--) {
                int before = liveBefore(routine.nodes.get(i), calls);
                changed |= loops && before != live[i];
                live[i] = before;
            }
        }
        if (changed) {
            Arrays.fill(live, RegisterCells.ALL);
        }
    }

    private int liveBefore(RoutineNode node, CallStateTranslator calls) {
        CfgInstruction step = node.step;
        int after = node.exitsRoutine() ? RegisterCells.ALL : node.next == null ? 0 : live[node.next.index];
        for (int i = 0; i < node.jumps.size(); i++) {
            after |= live[node.jumps.get(i).index];
        }
        for (int i = 0; i < node.callees.size(); i++) {
            after |= calls.inputs(node.callees.get(i));
        }
        return step.reads | (step.has(InstructionTrait.YIELDS) ? 0 : after & ~step.writes);
    }

    /** Whether some path through the routine returns without passing a node. */
    boolean canReturnWithout(RoutineNode avoided) {
        Set<RoutineNode> reached =
                Graphs.reachable(List.of(start), node -> node.equals(avoided) ? List.of() : node.successors());
        return reached.stream().anyMatch(node -> node.exitsRoutine() && !node.equals(avoided));
    }

    boolean isJoin(RoutineNode node) {
        return isJoin[node.index];
    }

    /** Forgets the cells that are dead at a node. A job pointer is kept, so that overwriting it can be detected. */
    void dropDead(RoutineNode node, AbstractState state) {
        int kept = live[node.index];
        kept |= (kept & RegisterCells.X) != 0 || standsForJob(state.x) ? RegisterCells.X : 0;
        kept |= (kept & RegisterCells.Y) != 0 || standsForJob(state.y) ? RegisterCells.Y : 0;
        state.forget(RegisterCells.ALL & ~kept);
    }

    private static boolean standsForJob(AbstractValue value) {
        return value instanceof AbstractValue.Job || value instanceof AbstractValue.Replaced;
    }
}
