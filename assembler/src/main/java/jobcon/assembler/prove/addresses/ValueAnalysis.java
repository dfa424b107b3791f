package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.Unknown.NUMBER;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;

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
    static final int STEPS_PER_INSTRUCTION = 10;

    /** A routine's exit states for one entry state, and the diagnostics that are caused by its arguments. */
    record Summary(List<AbstractState> exits, List<CandidateDiagnostic> callersFaults) {}

    final ControlFlowGraph code;
    private final CallGraph graph;
    final OperandEvaluator operands;
    final ValueTransfer transfer;
    final Check check;
    final Consumer<CandidateDiagnostic> out;
    final CallStateTranslator calls = new CallStateTranslator();
    final OffByOneCheck countedLoops;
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

    boolean hasBudget() {
        return budget > 0;
    }

    void spend(int steps) {
        budget -= steps;
    }

    /** Whether a routine is being summarised, so that a call to it is recursive. */
    boolean isActive(Routine routine) {
        return active.contains(routine);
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

    Summary summary(Routine routine, AbstractState entry) {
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
        Summary summary = new RoutineWalk(this, routine, traces.joins, trace).run(entry.copy());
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
}
