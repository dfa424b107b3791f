package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;
import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;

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
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** A forward dataflow analysis of constants and pointers, which runs the checks at each instruction.
 * <p>A few states are kept separate where paths join, and more are joined. A loop is followed once as it is entered,
 * and then with the numbers that it changes widened. A routine is summarised once for each entry state, until a budget
 * of steps that is linear in the program's size runs out; from then on callees know nothing of their callers. */
final class ValueAnalysis {
    /** Checks an instruction against the state before it. */
    public interface Check {
        /** False if {@link #at} does nothing there, whatever the state. */
        boolean appliesTo(CfgInstruction step);

        void at(CfgInstruction step, AbstractState state, Consumer<CandidateDiagnostic> out);
    }

    private static final int FREE_STEPS = 200_000;
    private static final int STEPS_PER_INSTRUCTION = 10;

    /** A routine's exit states for one entry state, and the diagnostics that are caused by its arguments. */
    private record Summary(List<AbstractState> exits, List<CandidateDiagnostic> callersFaults) {}

    private record Path(RoutineNode node, AbstractState state) {}

    /** A candidate diagnostic, and the number of visits to its instruction that raised it. */
    private static final class Occurrences {
        final CandidateDiagnostic candidate;
        final RoutineNode node;
        int visits;
        int lastVisit;

        Occurrences(CandidateDiagnostic candidate, RoutineNode node) {
            this.candidate = candidate;
            this.node = node;
        }
    }

    private final ControlFlowGraph code;
    private final CallGraph graph;
    private final OperandEvaluator operands;
    private final ValueTransfer transfer;
    private final Check check;
    private final Consumer<CandidateDiagnostic> out;
    private final CallStateTranslator calls = new CallStateTranslator();
    private final OffByOneCheck countedLoops;
    private final Map<Routine, Map<AbstractState, Summary>> summaries = new HashMap<>();
    private final JobPointerCheck jobPointers;
    private final AddressCache cache;

    /** The previous build's traces of the routines whose operands are unchanged. */
    private final Map<Routine, RoutineTraces> reusable = new HashMap<>();

    private final Set<Routine> active = new HashSet<>();
    private long budget;

    /** @param cache receives the traces of this build */
    ValueAnalysis(
            ControlFlowGraph code,
            CallGraph graph,
            OperandEvaluator operands,
            JobPointerCheck jobPointers,
            Check check,
            Consumer<CandidateDiagnostic> out,
            AddressCache cache) {
        this.code = code;
        this.graph = graph;
        this.operands = operands;
        this.jobPointers = jobPointers;
        this.check = check;
        this.out = out;
        this.cache = cache;
        transfer = new ValueTransfer(operands);
        countedLoops = new OffByOneCheck(operands, transfer, check);
        budget = FREE_STEPS + (long) STEPS_PER_INSTRUCTION * code.instructions.size();
    }

    /** Offers the work of the previous build. Returns whether it has any traces. */
    boolean reuse(AddressCache previous) {
        boolean sameKinds = previous.kinds.equals(cache.kinds);
        for (Routine routine : graph.routines) {
            RoutineTraces old = routine.kept ? previous.routines.get(routine) : null;
            if (old != null) {
                cache.routines.put(routine, new RoutineTraces(old.joins));
                if (sameKinds && hasSameOperands(routine)) {
                    reusable.put(routine, old);
                }
            }
        }
        return !reusable.isEmpty();
    }

    private boolean hasSameOperands(Routine routine) {
        for (RoutineNode node : routine.nodes) {
            if (!operands.references.isUnchanged(node.step)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a budget has run out. Traces are valid only in a run where neither does. */
    boolean isExhausted() {
        return budget <= 0 || countedLoops.budget <= 0;
    }

    public void run() {
        for (Routine root : graph.roots()) {
            AbstractState start = new AbstractState();
            start.kind = root.isJob() ? new Constant(root.entry.kindId, root.entry.id) : NUMBER;
            summary(root, start);
        }
        // Callers first, for the procs that only an unlisted jump reaches.
        for (int i = graph.components.size() - 1; i >= 0; i--) {
            for (Routine routine : graph.components.get(i)) {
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
            summary = summarise(routine, entry);
            active.remove(routine);
            known.put(entry, summary);
        }
        return summary;
    }

    private Summary summarise(Routine routine, AbstractState entry) {
        RoutineTraces traces =
                cache.routines.computeIfAbsent(routine, key -> new RoutineTraces(new JoinPointLiveness(key, calls)));
        // A root has one entry state, which names an instruction id.
        AbstractState key = routine.root ? new AbstractState() : entry;
        RoutineTraces old = reusable.get(routine);
        WalkTrace trace = old == null ? null : old.byEntry.get(key);
        if (trace != null && WalkTrace.match(trace.entry, key) && verify(trace)) {
            budget -= trace.steps;
            countedLoops.budget -= trace.loopSteps;
            traces.byEntry.put(key, trace);
            return new Summary(trace.exits, List.of());
        }
        WalkTrace callers = operands.trace;
        trace = new WalkTrace(key);
        operands.trace = trace;
        Summary summary = new Walk(routine, traces.joins, trace).run(entry.copy());
        operands.trace = callers;
        if (trace.repeatable) {
            trace.exits = summary.exits();
            traces.byEntry.put(key, trace);
        }
        return summary;
    }

    /** Repeats a trace's reads. Up to the first that differs, the calls are those that a new walk would make. */
    private boolean verify(WalkTrace trace) {
        for (WalkTrace.Input input : trace.inputs) {
            if (!input.holdsIn(operands, jobPointers)) {
                return false;
            }
        }
        for (WalkTrace.Call call : trace.calls) {
            Summary summary = summary(call.callee(), call.entry());
            if (!summary.callersFaults().isEmpty() || !WalkTrace.match(summary.exits(), call.exits())) {
                return false;
            }
        }
        return true;
    }

    /** The analysis of one routine for one entry state. */
    private final class Walk {
        private final Routine routine;
        private final JoinPointLiveness joins;
        private final @Nullable AbstractStateSet[] states;
        private final int[] visits;

        private final Deque<Path> pending = new ArrayDeque<>();
        private final AbstractStateSet exits = new AbstractStateSet();
        private final Map<List<Object>, Occurrences> tallies = new LinkedHashMap<>();

        private final WalkTrace trace;

        Walk(Routine routine, JoinPointLiveness joins, WalkTrace trace) {
            this.routine = routine;
            this.joins = joins;
            this.trace = trace;
            visits = new int[routine.nodes.size()];
            states = new AbstractStateSet[visits.length];
            spend(routine.nodes.size() / STEPS_PER_INSTRUCTION);
        }

        private void spend(int steps) {
            budget -= steps;
            trace.steps += steps;
        }

        Summary run(AbstractState entry) {
            reach(joins.start, entry, false);
            while (!pending.isEmpty()) {
                Path path = pending.poll();
                for (RoutineNode node = path.node(); node != null; ) {
                    node = follow(node, path.state());
                }
            }
            List<CandidateDiagnostic> callersFaults = new ArrayList<>();
            for (Occurrences tally : tallies.values()) {
                CandidateDiagnostic candidate = tally.candidate;
                CfgInstruction made = candidate.origin < 0
                        ? routine.entry
                        : candidate.origin == HERE ? null : code.instructions.get(candidate.origin);
                // A callee may return a bad value on just one of its paths, as a sentinel.
                boolean returned = made != null && candidate.origin >= 0 && made.flow == Flow.CALL;
                candidate.certain &= made == null
                        || tally.visits == visits[tally.node.index]
                        || (!returned && made.alwaysReaches(tally.node.step));
                if (candidate.origin < 0) {
                    candidate.certain &= !mayBeGuarded(candidate, tally.node);
                    callersFaults.add(candidate);
                } else {
                    candidate.source = routine.entry.equals(made) && candidate.change != null ? null : made;
                    out.accept(candidate);
                }
            }
            return new Summary(exits.states(), callersFaults);
        }

        /** A variable may tell a proc that its pointer is to the ROM, or is an offset for {@code load}. */
        private boolean mayBeGuarded(CandidateDiagnostic candidate, RoutineNode node) {
            if (candidate.proof != ProofKind.ADDRESS || routine.entry.alwaysReaches(node.step)) {
                return false;
            }
            CfgInstruction use = candidate.use();
            boolean writes = use.role(candidate.operand).writes() || (use.isBlockMove() && candidate.operand == 0);
            return (writes || routine.nodes.stream().anyMatch(other -> other.step.operation == Operation.LOAD))
                    && joins.canReturnWithout(node);
        }

        private void reach(RoutineNode node, AbstractState state, boolean backward) {
            AbstractStateSet known = states[node.index];
            if (known == null) {
                known = new AbstractStateSet();
                states[node.index] = known;
            }
            joins.dropDead(node, state);
            AbstractState news = known.add(state, backward);
            if (news != null) {
                pending.add(new Path(node, news.copy()));
            }
        }

        /** Interprets one instruction. Returns its successor if the same state continues there. */
        private @Nullable RoutineNode follow(RoutineNode node, AbstractState state) {
            CfgInstruction step = node.step;
            spend(1);
            visits[node.index]++;
            // The lost-register proof reports a register that may be lost.
            if ((node.lost & step.reads) != 0) {
                state.forget(node.lost & step.reads);
            }
            if (check.appliesTo(step)) {
                check.at(step, state, candidate -> suspect(node, candidate));
            }
            if (step.flow == Flow.RETURN) {
                leave(state);
                return null;
            } else if (step.flow == Flow.BRANCH) {
                AbstractState taken = state.copy();
                if (ConstantFolder.assume(step.operation, true, taken)) {
                    jump(node, taken);
                }
                if (!ConstantFolder.assume(step.operation, false, state)) {
                    return null;
                }
            } else if (step.flow == Flow.JUMP || step.flow == Flow.CALL) {
                jump(node, state);
                return null;
            } else {
                transfer.apply(step, state);
            }
            RoutineNode next = node.next;
            if (next != null && joins.isJoin(next)) {
                reach(next, state, false);
                return null;
            }
            return next;
        }

        private void jump(RoutineNode node, AbstractState state) {
            CfgInstruction step = node.step;
            int chosen = step.targets.size() > 1 ? target(step, state) : NOT_KNOWN;
            if (step.flow != Flow.BRANCH && !(step.operand(0) instanceof Operand.Value)) {
                transfer.apply(step, state);
            }
            for (RoutineNode target : node.jumps) {
                if (chosen == NOT_KNOWN || target.step.placed.address() == chosen) {
                    boolean backward = target.index <= node.index;
                    if (backward && visits[node.index] == 1 && !step.inLibrary) {
                        int before = countedLoops.budget;
                        countedLoops.overruns(target, node, state).forEach(this::suspect);
                        trace.loopSteps += before - countedLoops.budget;
                    }
                    reach(target, state.copy(), backward);
                }
            }
            for (Routine callee : node.callees) {
                if (chosen == NOT_KNOWN || callee.entry.placed.address() == chosen) {
                    call(node, callee, state, chosen != NOT_KNOWN || step.targets.size() == 1);
                }
            }
            if (step.hasUnknownTargets || step.invalidTarget != null) {
                returnUnknown(node, state);
            }
        }

        /** The address that an indirect or table jump is known to take, if constants decide it. */
        private int target(CfgInstruction step, AbstractState state) {
            int address;
            if (step.operand(0) instanceof Operand.Table table) {
                int index = ValueAlgebra.number(operands.read(step, 1, state));
                boolean inside = index != NOT_KNOWN && index < table.entries();
                address = inside
                        ? operands.inRom(table.address() + index * OperandSize.WORD.bytes(), OperandSize.WORD)
                        : NOT_KNOWN;
            } else {
                address = ValueAlgebra.number(operands.read(step, 0, state));
            }
            trace.repeatable &= address == NOT_KNOWN;
            for (CfgInstruction to : step.targets) {
                if (to.placed.address() == address) {
                    return address;
                }
            }
            return NOT_KNOWN;
        }

        private void call(RoutineNode node, Routine callee, AbstractState caller, boolean isOnlyTarget) {
            if (active.contains(callee) || callee.nodes.isEmpty()) {
                returnUnknown(node, caller);
                return;
            }
            AbstractState entry = calls.entry(callee, caller, budget > 0);
            if (callee.entry.inLibrary) {
                CallStateTranslator.generalize(callee, entry, routine.entry.inLibrary ? caller : null);
            }
            Summary summary = summary(callee, entry);
            spend(1 + summary.callersFaults().size());
            trace.calls.add(new WalkTrace.Call(callee, entry, summary.exits()));
            for (CandidateDiagnostic inner : summary.callersFaults()) {
                CandidateDiagnostic outer =
                        inner.inCaller(node.step, caller.passedAs(inner.origin).origin());
                outer.certain &= isOnlyTarget || inner.origin == AbstractState.FROM_KIND;
                suspect(node, outer);
            }
            for (AbstractState exit : summary.exits()) {
                comeBack(node, calls.after(node.step, callee, caller, entry, exit));
            }
        }

        private void returnUnknown(RoutineNode node, AbstractState caller) {
            AbstractState after = caller.copy();
            after.forget(RegisterCells.ALL);
            after.forgetStack();
            comeBack(node, after);
        }

        private void comeBack(RoutineNode node, AbstractState state) {
            if (!node.isCall()) {
                leave(state);
            } else if (node.next != null) {
                reach(node.next, state, false);
            }
        }

        private void leave(AbstractState state) {
            state.forgetStack();
            if (routine.entry.inLibrary) {
                CallStateTranslator.dropScratch(state);
            }
            exits.add(state, false);
        }

        /** Keeps one diagnostic of each category per node, so that they do not multiply with call depth. */
        private void suspect(RoutineNode node, CandidateDiagnostic candidate) {
            trace.repeatable = false;
            boolean direct = candidate.route.size() == 1;
            List<Object> key = List.of(
                    node,
                    candidate.proof,
                    direct ? candidate.operand : -1,
                    candidate.certain,
                    candidate.change == null ? "" : candidate.change);
            Occurrences tally = tallies.computeIfAbsent(key, unused -> new Occurrences(candidate, node));
            tally.visits += tally.lastVisit == visits[node.index] ? 0 : 1;
            tally.lastVisit = visits[node.index];
        }
    }
}
