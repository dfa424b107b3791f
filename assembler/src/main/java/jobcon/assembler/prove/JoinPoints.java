package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** A routine's join points, and the {@link Cells} that are live at each. States that differ only in dead cells are merged. */
final class JoinPoints {
    /** Liveness converges in a few backward passes. If it has not after this many, every cell counts as live. */
    private static final int MOST_PASSES = 6;

    final Node start;

    private final boolean[] isJoin;
    private final int[] live;

    /** @param inputs the cells that a callee reads */
    JoinPoints(Routine routine, ToIntFunction<Routine> inputs) {
        start = routine.start();
        isJoin = new boolean[routine.nodes.size()];
        live = new int[isJoin.length];
        isJoin[start.index] = true;
        boolean loops = false;
        for (Node node : routine.nodes) {
            for (Node target : node.jumps) {
                isJoin[target.index] = true;
                loops |= target.index <= node.index;
            }
        }
        boolean changed = true;
        for (int pass = 0; changed && pass < MOST_PASSES; pass++) {
            changed = false;
            for (int i = live.length - 1; i >= 0; i--) {
                int before = liveBefore(routine.nodes.get(i), inputs);
                changed |= loops && before != live[i];
                live[i] = before;
            }
        }
        if (changed) {
            Arrays.fill(live, Cells.ALL);
        }
    }

    private int liveBefore(Node node, ToIntFunction<Routine> inputs) {
        Step step = node.step;
        int after = node.exitsRoutine() ? Cells.ALL : node.next == null ? 0 : live[node.next.index];
        for (Node target : node.jumps) {
            after |= live[target.index];
        }
        for (Routine callee : node.callees) {
            after |= inputs.applyAsInt(callee);
        }
        return step.reads | (step.has(Trait.GIVES_WAY) ? 0 : after & ~step.writes);
    }

    /** Whether control always flows from one instruction to the other, with no branch between them. */
    static boolean leadsStraight(Step from, Step to) {
        Set<Step> seen = new HashSet<>();
        Step step = from;
        while (step != null && !step.equals(to) && seen.add(step)) {
            boolean jumps = step.flow == Step.Flow.JUMP && step.targets.size() == 1 && !step.open;
            step = jumps
                    ? step.targets.get(0)
                    : step.goesOn() && step.flow != Step.Flow.BRANCH && step.targets.size() <= 1 ? step.next : null;
        }
        return to.equals(step);
    }

    /** Whether some path through the routine returns without passing a node. */
    boolean canReturnWithout(Node avoided) {
        Set<Node> seen = new HashSet<>(List.of(avoided));
        Deque<Node> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (seen.add(node)) {
                if (node.exitsRoutine()) {
                    return true;
                }
                pending.addAll(node.successors());
            }
        }
        return false;
    }

    boolean isJoin(Node node) {
        return isJoin[node.index];
    }

    /** Forgets the cells that are dead at a node. A job pointer is kept, so that overwriting it can be detected. */
    void dropDead(Node node, AbstractState state) {
        int kept = live[node.index];
        kept |= (kept & Cells.X) != 0 || standsForJob(state.x) ? Cells.X : 0;
        kept |= (kept & Cells.Y) != 0 || standsForJob(state.y) ? Cells.Y : 0;
        state.forget(Cells.ALL & ~kept);
    }

    private static boolean standsForJob(AbstractValue value) {
        return value instanceof AbstractValue.Job || value instanceof AbstractValue.Replaced;
    }
}
