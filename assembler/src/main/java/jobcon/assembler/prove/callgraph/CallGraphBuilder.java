package jobcon.assembler.prove.callgraph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import org.jspecify.annotations.Nullable;

/** Builds the call graph: finds each routine's instructions, the stack depth at each, and which routines can return. */
public final class CallGraphBuilder {
    /** Shared code has a node in each routine. Only a contrived program approaches this limit. */
    private static final int MOST_NODES = 1_000_000;

    private final ControlFlowGraph code;
    private final ProofDiagnostics findings;
    private final Map<CfgInstruction, Routine> called = new HashMap<>();
    private final List<Routine> routines = new ArrayList<>();

    /** For a routine not yet known to return, the routines whose tracing stopped at a call of it. */
    private final Map<Routine, Set<Routine>> waiting = new HashMap<>();

    private final Set<Routine> stale = new LinkedHashSet<>();
    private int nodesMade;

    /** The routines of the previous build that are still valid, by entry. */
    private final Map<CfgInstruction, Routine> keptRoots = new HashMap<>();

    private final Map<CfgInstruction, Routine> keptCallees = new HashMap<>();

    /** @param previous the graph of the previous build, whose unchanged routines this one takes over */
    public CallGraphBuilder(ControlFlowGraph code, ProofDiagnostics findings, @Nullable CallGraph previous) {
        this.code = code;
        this.findings = findings;
        if (previous != null) {
            for (Routine routine : previous.keepFor(code)) {
                (routine.root ? keptRoots : keptCallees).put(routine.entry, routine);
            }
        }
    }

    public CallGraph trace() {
        Map<Symbol.BlockSymbol, Routine> ofBlock = new LinkedHashMap<>();
        StackBalanceCheck balance = new StackBalanceCheck(code, findings);
        for (Symbol.BlockSymbol block : code.blocks) {
            CfgInstruction entry = code.entry(block);
            if (entry == null) {
                balance.reportEmpty(block);
            } else {
                ofBlock.put(block, block.isProc() ? callee(entry) : start(routineAt(entry, true)));
            }
        }
        while (!stale.isEmpty()) {
            Routine routine = stale.iterator().next();
            stale.remove(routine);
            new Walk(routine).run();
        }
        if (nodesMade > MOST_NODES) {
            String message = "the program's procs share too much code to be proved";
            findings.add(ProofKind.UNPROVED, code.blocks.get(0).site(), message, code.blocks.stream())
                    .help("make the shared code a proc of its own");
            return new CallGraph(Map.of(), List.of());
        }
        for (Routine routine : routines) {
            if (!routine.kept) {
                balance.check(routine);
            }
        }
        return new CallGraph(ofBlock, routines);
    }

    private Routine callee(CfgInstruction entry) {
        Routine known = called.get(entry);
        if (known != null) {
            return known;
        }
        Routine routine = routineAt(entry, false);
        called.put(entry, routine);
        return start(routine);
    }

    private Routine routineAt(CfgInstruction entry, boolean root) {
        Routine kept = (root ? keptRoots : keptCallees).get(entry);
        return kept != null ? kept : new Routine(entry, root);
    }

    private Routine start(Routine routine) {
        routines.add(routine);
        if (routine.kept) {
            // The routines come in the same order as when they are all traced.
            nodesMade += routine.size;
            for (Routine callee : routine.discovered) {
                callee(callee.entry);
            }
        } else {
            new Walk(routine).run();
        }
        return routine;
    }

    /** One traversal of one routine, using what is known so far of its callees. */
    private final class Walk {
        private final Routine routine;
        private final Map<CfgInstruction, RoutineNode> nodes = new HashMap<>();
        private final Deque<RoutineNode> pending = new ArrayDeque<>();
        private boolean returns;

        Walk(Routine routine) {
            this.routine = routine;
        }

        void run() {
            routine.start = reach(routine.entry, 0, null);
            while (!pending.isEmpty() && nodesMade <= MOST_NODES) {
                follow(pending.pop());
            }
            List<RoutineNode> ordered = new ArrayList<>(nodes.values());
            ordered.sort((one, other) -> one.step.id - other.step.id);
            Set<Routine> callees = new LinkedHashSet<>();
            routine.calls = new ArrayList<>();
            for (int i = 0; i < ordered.size(); i++) {
                RoutineNode node = ordered.get(i);
                node.index = i;
                if (!node.callees.isEmpty()) {
                    routine.calls.add(node);
                    callees.addAll(node.callees);
                }
            }
            routine.nodes = ordered;
            routine.callees = List.copyOf(callees);
            if (returns && !routine.returns) {
                routine.returns = true;
                stale.addAll(waiting.getOrDefault(routine, Set.of()));
            }
        }

        private void follow(RoutineNode node) {
            CfgInstruction step = node.step;
            OptionalInt growth = step.stackGrowth();
            boolean known =
                    node.depth != RoutineNode.UNKNOWN && growth.isPresent() && node.depth + growth.getAsInt() >= 0;
            int depth = known ? node.depth + growth.getAsInt() : RoutineNode.UNKNOWN;
            boolean comesBack = step.flow != CfgInstruction.Flow.BECOME && followTargets(node, depth);
            if (step.fallsThrough() && (comesBack || !node.isCall())) {
                if (step.next != null) {
                    node.next = reach(step.next, depth, node);
                } else {
                    // Assume a forgotten ret, so that the callers are still checked.
                    returns = true;
                }
            }
            returns |= step.flow == CfgInstruction.Flow.RETURN || (comesBack && !node.isCall());
        }

        /** Returns whether any callee of the node can return. */
        private boolean followTargets(RoutineNode node, int depth) {
            CfgInstruction step = node.step;
            boolean comesBack = step.hasUnknownTargets || step.invalidTarget != null;
            if (step.targets.isEmpty()) {
                return comesBack;
            }
            // Each further edge takes as much memory as a node.
            nodesMade += step.targets.size() - 1;
            routine.size += step.targets.size() - 1;
            node.jumps = new ArrayList<>(1);
            node.callees = new ArrayList<>(1);
            for (CfgInstruction target : step.targets) {
                boolean isTailCall = target.startsBlock && target.block.isProc() && !target.block.equals(step.block);
                if (node.isCall() || isTailCall) {
                    Routine callee = callee(target);
                    node.callees.add(callee);
                    routine.discovered.add(callee);
                    comesBack |= callee.returns;
                    if (!callee.returns) {
                        waiting.computeIfAbsent(callee, key -> new LinkedHashSet<>())
                                .add(routine);
                    }
                } else {
                    node.jumps.add(reach(target, depth, node));
                }
            }
            return comesBack;
        }

        private RoutineNode reach(CfgInstruction step, int depth, @Nullable RoutineNode from) {
            RoutineNode node = nodes.get(step);
            if (node == null) {
                RoutineNode top = from != null && depth > from.depth ? from : from == null ? null : from.top;
                while (top != null && top.depth >= depth) {
                    top = top.top;
                }
                node = new RoutineNode(step, depth, top, from);
                nodes.put(step, node);
                nodesMade++;
                routine.size++;
                pending.push(node);
            }
            return node;
        }
    }
}
