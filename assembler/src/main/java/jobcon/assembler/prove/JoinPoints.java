package jobcon.assembler.prove;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Where a routine's paths meet, and which {@link Cells} are live there. States that differ only in the others are one. */
final class JoinPoints {
    /** Liveness settles in a few backward passes, unless the loops are deeply tangled; then every cell counts as live. */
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
        int after = returns(node) ? Cells.ALL : node.next == null ? 0 : live[node.next.index];
        for (Node target : node.jumps) {
            after |= live[target.index];
        }
        for (Routine callee : node.callees) {
            after |= inputs.applyAsInt(callee);
        }
        return step.reads | (step.has(Trait.GIVES_WAY) ? 0 : after & ~step.writes);
    }

    /** Whether one instruction is sure to lead to another, with no branch between them. */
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
                if (returns(node)) {
                    return true;
                }
                pending.addAll(node.successors());
            }
        }
        return false;
    }

    private static boolean returns(Node node) {
        return node.step.flow == Step.Flow.RETURN || (!node.isCall() && !node.callees.isEmpty());
    }

    boolean isJoin(Node node) {
        return isJoin[node.index];
    }

    /** Forgets what nothing reads after a node. A pointer to a job matters even when it is about to be replaced. */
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
