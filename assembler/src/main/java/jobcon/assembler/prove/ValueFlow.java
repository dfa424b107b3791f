package jobcon.assembler.prove;

import static jobcon.assembler.prove.AbstractValue.HERE;
import static jobcon.assembler.prove.AbstractValue.Unknown.NUMBER;
import static jobcon.assembler.prove.ValueAlgebra.NOT_KNOWN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.prove.AbstractValue.Constant;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** A forward dataflow analysis of constants and pointers, which runs the checks at each instruction.
 * <p>A few states are kept separate where paths join, and more are joined. A loop is followed once as it is entered, and then with the numbers that it changes widened. A routine is summarised once for each entry state, until a budget of steps that is linear in the program's size runs out; from then on callees know nothing of their callers. */
final class ValueFlow {
    /** Checks an instruction against the state before it. */
    interface Check {
        void at(Step step, AbstractState state, Consumer<Suspicion> out);
    }

    private static final int FREE_STEPS = 200_000;
    private static final int STEPS_PER_INSTRUCTION = 10;

    /** A routine's exit states for one entry state, and the diagnostics that are caused by its arguments. */
    private record Summary(List<AbstractState> exits, List<Suspicion> callersFaults) {}

    private record Path(Node node, AbstractState state) {}

    /** A candidate diagnostic, and the number of visits to its instruction that raised it. */
    private static final class Tally {
        final Suspicion suspicion;
        final Node node;
        int visits;
        int lastVisit;

        Tally(Suspicion suspicion, Node node) {
            this.suspicion = suspicion;
            this.node = node;
        }
    }

    private final Code code;
    private final CallGraph graph;
    private final OperandValues operands;
    private final ValueTransfer transfer;
    private final Check check;
    private final Consumer<Suspicion> out;
    private final CallBoundary calls;
    private final CountedLoops countedLoops;
    private final Map<Routine, Map<AbstractState, Summary>> summaries = new HashMap<>();
    private final Map<Routine, JoinPoints> joinPoints = new HashMap<>();
    private final Set<Routine> active = new HashSet<>();
    private long budget;

    ValueFlow(
            Code code, CallGraph graph, OperandValues operands, KindTable kinds, Check check, Consumer<Suspicion> out) {
        this.code = code;
        this.graph = graph;
        this.operands = operands;
        this.check = check;
        this.out = out;
        transfer = new ValueTransfer(operands, kinds);
        calls = new CallBoundary(graph);
        countedLoops = new CountedLoops(operands, transfer, check);
        budget = FREE_STEPS + (long) STEPS_PER_INSTRUCTION * code.steps.size();
    }

    void run() {
        for (Routine root : graph.roots()) {
            AbstractState start = new AbstractState();
            start.kind = root.isJob() ? new Constant(root.entry.kindId, root.entry.id) : NUMBER;
            summary(root, start);
        }
        // Callers first, for the procs that only an unlisted jump reaches.
        for (int i = graph.groups.size() - 1; i >= 0; i--) {
            for (Routine routine : graph.groups.get(i)) {
                if (!summaries.containsKey(routine)) {
                    summary(routine, new AbstractState());
                }
            }
        }
    }

    private Summary summary(Routine routine, AbstractState entry) {
        Map<AbstractState, Summary> known = summaries.computeIfAbsent(routine, key -> new HashMap<>());
        Summary summary = known.get(entry);
        if (summary == null) {
            active.add(routine);
            summary = new Walk(routine).run(entry.copy());
            active.remove(routine);
            known.put(entry, summary);
        }
        return summary;
    }

    /** The analysis of one routine for one entry state. */
    private final class Walk {
        private final Routine routine;
        private final JoinPoints joins;
        private final @Nullable StateSet[] states;
        private final int[] visits;

        private final Deque<Path> pending = new ArrayDeque<>();
        private final StateSet exits = new StateSet();
        private final Map<List<Object>, Tally> tallies = new LinkedHashMap<>();

        Walk(Routine routine) {
            this.routine = routine;
            joins = joinPoints.computeIfAbsent(routine, key -> new JoinPoints(key, calls::inputs));
            states = new StateSet[routine.nodes.size()];
            visits = new int[routine.nodes.size()];
            budget -= routine.nodes.size() / STEPS_PER_INSTRUCTION;
        }

        Summary run(AbstractState entry) {
            reach(joins.start, entry, false);
            while (!pending.isEmpty()) {
                Path path = pending.poll();
                for (Node node = path.node(); node != null; ) {
                    node = follow(node, path.state());
                }
            }
            List<Suspicion> callersFaults = new ArrayList<>();
            for (Tally tally : tallies.values()) {
                Suspicion suspicion = tally.suspicion;
                Step made = suspicion.origin < 0
                        ? routine.entry
                        : suspicion.origin == HERE ? null : code.steps.get(suspicion.origin);
                // A callee may return a bad value on just one of its paths, as a sentinel.
                boolean returned = made != null && suspicion.origin >= 0 && made.flow == Step.Flow.CALL;
                suspicion.certain &= made == null
                        || tally.visits == visits[tally.node.index]
                        || (!returned && JoinPoints.leadsStraight(made, tally.node.step));
                if (suspicion.origin < 0) {
                    suspicion.certain &= !mayBeGuarded(suspicion, tally.node);
                    callersFaults.add(suspicion);
                } else {
                    suspicion.source = routine.entry.equals(made) && suspicion.change != null ? null : made;
                    out.accept(suspicion);
                }
            }
            return new Summary(exits.states(), callersFaults);
        }

        /** A variable may tell a proc that its pointer is to the ROM, or is an offset for {@code load}. */
        private boolean mayBeGuarded(Suspicion suspicion, Node node) {
            if (suspicion.proof != Proof.ADDRESS || JoinPoints.leadsStraight(routine.entry, node.step)) {
                return false;
            }
            Step use = suspicion.use();
            boolean writes = use.operation.roles().get(suspicion.operand).writes()
                    || (use.operation.cyclesPerByte() > 0 && suspicion.operand == 0);
            return (writes || routine.nodes.stream().anyMatch(other -> other.step.operation == Operation.LOAD))
                    && joins.canReturnWithout(node);
        }

        private void reach(Node node, AbstractState state, boolean backward) {
            StateSet known = states[node.index];
            if (known == null) {
                known = new StateSet();
                states[node.index] = known;
            }
            joins.dropDead(node, state);
            AbstractState news = known.add(state, backward);
            if (news != null) {
                pending.add(new Path(node, news.copy()));
            }
        }

        /** Interprets one instruction. Returns its successor if the same state continues there. */
        private @Nullable Node follow(Node node, AbstractState state) {
            Step step = node.step;
            budget--;
            visits[node.index]++;
            // The lost-register proof reports a register that may be lost.
            state.forget(node.lost & step.reads);
            check.at(step, state, suspicion -> suspect(node, suspicion));
            if (step.flow == Step.Flow.RETURN) {
                leave(state);
                return null;
            } else if (step.flow == Step.Flow.BRANCH) {
                AbstractState taken = state.copy();
                if (ConstantFolder.assume(step.operation, true, taken)) {
                    jump(node, taken);
                }
                if (!ConstantFolder.assume(step.operation, false, state)) {
                    return null;
                }
            } else if (step.flow == Step.Flow.JUMP || step.flow == Step.Flow.CALL) {
                jump(node, state);
                return null;
            } else {
                transfer.apply(step, state);
            }
            Node next = node.next;
            if (next != null && joins.isJoin(next)) {
                reach(next, state, false);
                return null;
            }
            return next;
        }

        private void jump(Node node, AbstractState state) {
            Step step = node.step;
            int chosen = step.targets.size() > 1 ? target(step, state) : NOT_KNOWN;
            if (step.flow != Step.Flow.BRANCH && !(step.operand(0) instanceof Operand.Value)) {
                transfer.apply(step, state);
            }
            for (Node target : node.jumps) {
                if (chosen == NOT_KNOWN || target.step.placed.address() == chosen) {
                    boolean backward = target.index <= node.index;
                    if (backward && visits[node.index] == 1 && !step.site().inLibrary()) {
                        countedLoops.overruns(target, node, state).forEach(this::suspect);
                    }
                    reach(target, state.copy(), backward);
                }
            }
            for (Routine callee : node.callees) {
                if (chosen == NOT_KNOWN || callee.entry.placed.address() == chosen) {
                    call(node, callee, state, chosen != NOT_KNOWN || step.targets.size() == 1);
                }
            }
            if (step.open || step.stray != null) {
                returnUnknown(node, state);
            }
        }

        /** The address that an indirect or table jump is known to take, if constants decide it. */
        private int target(Step step, AbstractState state) {
            int address;
            if (step.operand(0) instanceof Operand.Table table) {
                int index = ValueAlgebra.number(operands.read(step, 1, state));
                boolean inside = index != NOT_KNOWN && index < table.entries();
                address = inside ? operands.inRom(table.address() + index * Size.WORD.bytes(), Size.WORD) : NOT_KNOWN;
            } else {
                address = ValueAlgebra.number(operands.read(step, 0, state));
            }
            return step.targets.stream().anyMatch(to -> to.placed.address() == address) ? address : NOT_KNOWN;
        }

        private void call(Node node, Routine callee, AbstractState caller, boolean isOnlyTarget) {
            if (active.contains(callee) || callee.nodes.isEmpty()) {
                returnUnknown(node, caller);
                return;
            }
            AbstractState entry = calls.entry(callee, caller, budget > 0);
            if (callee.entry.site().inLibrary()) {
                calls.generalize(callee, entry, routine.entry.site().inLibrary() ? caller : null);
            }
            Summary summary = summary(callee, entry);
            budget -= 1 + summary.callersFaults().size();
            for (Suspicion inner : summary.callersFaults()) {
                Suspicion outer =
                        inner.through(node.step, caller.passedAs(inner.origin).origin());
                outer.certain &= isOnlyTarget || inner.origin == AbstractState.FROM_KIND;
                suspect(node, outer);
            }
            for (AbstractState exit : summary.exits()) {
                comeBack(node, calls.after(node.step, callee, caller, entry, exit));
            }
        }

        private void returnUnknown(Node node, AbstractState caller) {
            AbstractState after = caller.copy();
            after.forget(Cells.ALL);
            after.forgetStack();
            comeBack(node, after);
        }

        private void comeBack(Node node, AbstractState state) {
            if (!node.isCall()) {
                leave(state);
            } else if (node.next != null) {
                reach(node.next, state, false);
            }
        }

        private void leave(AbstractState state) {
            state.forgetStack();
            if (routine.entry.site().inLibrary()) {
                CallBoundary.dropScratch(state);
            }
            exits.add(state, false);
        }

        /** Keeps one diagnostic of each category per node, so that they do not multiply with call depth. */
        private void suspect(Node node, Suspicion suspicion) {
            boolean direct = suspicion.route.size() == 1;
            List<Object> key = List.of(
                    node,
                    suspicion.proof,
                    direct ? suspicion.operand : -1,
                    suspicion.certain,
                    suspicion.change == null ? "" : suspicion.change);
            Tally tally = tallies.computeIfAbsent(key, unused -> new Tally(suspicion, node));
            tally.visits += tally.lastVisit == visits[node.index] ? 0 : 1;
            tally.lastVisit = visits[node.index];
        }
    }
}
