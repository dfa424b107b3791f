package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.AbstractValue.HERE;
import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.prove.addresses.ValueAnalysis.Summary;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** The {@link ValueAnalysis} of one routine for one entry state. */
final class RoutineWalk {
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

    private final ValueAnalysis analysis;
    private final Routine routine;
    private final JoinPointLiveness joins;
    private final @Nullable AbstractStateSet[] states;
    private final int[] visits;

    private final Deque<Path> pending = new ArrayDeque<>();
    private final AbstractStateSet exits = new AbstractStateSet();
    private final Map<List<Object>, Occurrences> tallies = new LinkedHashMap<>();

    private final WalkTrace trace;

    RoutineWalk(ValueAnalysis analysis, Routine routine, JoinPointLiveness joins, WalkTrace trace) {
        this.analysis = analysis;
        this.routine = routine;
        this.joins = joins;
        this.trace = trace;
        visits = new int[routine.nodes.size()];
        states = new AbstractStateSet[visits.length];
        spend(routine.nodes.size() / ValueAnalysis.STEPS_PER_INSTRUCTION);
    }

    private void spend(int steps) {
        analysis.spend(steps);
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
                    : candidate.origin == HERE ? null : analysis.code.instructions.get(candidate.origin);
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
                analysis.out.accept(candidate);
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
        AbstractState changed = known.add(state, backward);
        if (changed != null) {
            pending.add(new Path(node, changed.copy()));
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
        if (analysis.check.appliesTo(step)) {
            analysis.check.at(step, state, candidate -> suspect(node, candidate));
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
            analysis.transfer.apply(step, state);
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
            analysis.transfer.apply(step, state);
        }
        for (RoutineNode target : node.jumps) {
            if (chosen == NOT_KNOWN || target.step.placed.address() == chosen) {
                boolean backward = target.index <= node.index;
                if (backward && visits[node.index] == 1 && !step.inLibrary) {
                    int before = analysis.countedLoops.budget;
                    analysis.countedLoops.overruns(target, node, state).forEach(this::suspect);
                    trace.loopSteps += before - analysis.countedLoops.budget;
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
            int index = ValueAlgebra.number(analysis.operands.read(step, 1, state));
            boolean inside = index != NOT_KNOWN && index < table.entries();
            address = inside
                    ? analysis.operands.inRom(table.address() + index * OperandSize.WORD.bytes(), OperandSize.WORD)
                    : NOT_KNOWN;
        } else {
            address = ValueAlgebra.number(analysis.operands.read(step, 0, state));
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
        if (analysis.isActive(callee) || callee.nodes.isEmpty()) {
            returnUnknown(node, caller);
            return;
        }
        AbstractState entry = analysis.calls.entry(callee, caller, analysis.hasBudget());
        if (callee.entry.inLibrary) {
            CallStateTranslator.generalize(callee, entry, routine.entry.inLibrary ? caller : null);
        }
        Summary summary = analysis.summary(callee, entry);
        spend(1 + summary.callersFaults().size());
        trace.calls.add(new WalkTrace.Call(callee, entry, summary.exits()));
        for (CandidateDiagnostic inner : summary.callersFaults()) {
            CandidateDiagnostic outer =
                    inner.inCaller(node.step, caller.passedAs(inner.origin).origin());
            outer.certain &= isOnlyTarget || inner.origin == AbstractState.FROM_KIND;
            suspect(node, outer);
        }
        for (AbstractState exit : summary.exits()) {
            afterCallee(node, analysis.calls.after(node.step, callee, caller, entry, exit));
        }
    }

    private void returnUnknown(RoutineNode node, AbstractState caller) {
        AbstractState after = caller.copy();
        after.forget(RegisterCells.ALL);
        after.forgetStack();
        afterCallee(node, after);
    }

    private void afterCallee(RoutineNode node, AbstractState state) {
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
