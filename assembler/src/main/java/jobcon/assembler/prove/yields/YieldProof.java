package jobcon.assembler.prove.yields;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.prove.cfg.StronglyConnectedComponents;
import jobcon.assembler.prove.yields.TurnFlowGraph.Point;
import jobcon.spec.isa.Operation;

/** Finds loops in job code that, once repeated, can never end or yield (errors), or seem unable to (warnings). */
public final class YieldProof {
    private static final int MOST_NOTES = 8;
    private static final String ADD_YIELD =
            "put a yield in the loop: no other job, and no interrupt, runs until this one yields";

    /** Whether an instruction can end a loop. */
    private enum Verdict {
        ENDS_LOOP(""),
        CANNOT_END(""),
        SEEMS_STEADY("this loop never yields, and nothing in it seems to change what it waits for"),
        SOMETIMES_YIELDS("this loop yields only if a call does, and nothing in it seems to change whether that does"),
        STUCK_IN_STATE("one of the procs that this loop calls never yields, and seems to be chosen again and again"),
        WAITS_FOR_INPUT("this loop waits for input without yielding, so the whole game stops meanwhile"),
        WAITS_FOR_FRAMES("this loop waits for frames without yielding, so the whole game stops meanwhile"),
        MAY_KILL_ITSELF("this loop never yields, and seems to end only if it kills or restarts its own job"),
        MAY_BECOME_AGAIN("this loop of become never yields, and may never end"),
        UNLISTED_BECOME("the proofs cannot tell which kind this becomes, and it may come back here without yielding");

        /** Empty for a definite verdict. */
        final String warning;

        Verdict(String warning) {
            this.warning = warning;
        }
    }

    private final TurnFlowGraph graph;
    private final FootprintAnalysis possible;
    private final FootprintAnalysis likely;
    private final ProofDiagnostics findings;
    private final NonYieldingLoop.Budget budget = new NonYieldingLoop.Budget();
    private final Set<CfgInstruction> refused = new HashSet<>();

    public YieldProof(ControlFlowGraph code, CallGraph calls, ProofDiagnostics findings) {
        NonYieldingPaths paths = new NonYieldingPaths();
        graph = new TurnFlowGraph(code, calls, paths);
        possible = new FootprintAnalysis(code, paths, false);
        likely = new FootprintAnalysis(code, paths, true);
        this.findings = findings;
    }

    /** Returns the instructions of the loops reported as errors. */
    public Set<CfgInstruction> run() {
        search(graph.points, graph::leaves);
        return refused;
    }

    /** Checks the loops that avoid the excluded points, and returns whether any was reported. */
    private boolean search(List<Point> all, Predicate<Point> excluded) {
        List<Point> points = new ArrayList<>(all);
        points.removeIf(excluded);
        boolean found = false;
        for (List<Point> component : StronglyConnectedComponents.cycles(points, point -> point.next)) {
            found |= check(new NonYieldingLoop(component, budget));
        }
        return found;
    }

    /** A loop with a working or doubtful exit may still contain an inner loop that never reaches that exit. */
    private boolean check(NonYieldingLoop loop) {
        Map<Point, Verdict> verdicts = new LinkedHashMap<>();
        loop.exits.forEach(exit -> verdicts.put(exit, judge(loop, exit)));
        if (verdicts.containsValue(Verdict.ENDS_LOOP)) {
            return search(loop.points, point -> verdicts.get(point) == Verdict.ENDS_LOOP);
        }
        verdicts.values().removeIf(Verdict.CANNOT_END::equals);
        for (Point point : loop.points) {
            CfgInstruction step = point.node.step;
            if (step.flow == Flow.BECOME && step.hasUnknownTargets) {
                verdicts.put(point, Verdict.UNLISTED_BECOME);
            } else if (step.flow == Flow.BECOME && (loop.exits.size() > 1 || loop.exits.contains(point))) {
                // Kinds that become one another usually do so on mutually exclusive conditions.
                verdicts.put(point, Verdict.MAY_BECOME_AGAIN);
            } else if (step.has(InstructionTrait.KILLS)
                    || (point.node.isCall() && point.node.reaches(InstructionTrait.KILLS))) {
                verdicts.putIfAbsent(point, Verdict.MAY_KILL_ITSELF);
            }
        }
        if (verdicts.isEmpty()) {
            reportError(loop);
        } else if (!search(loop.points, verdicts::containsKey)) {
            warn(loop, verdicts);
        }
        return true;
    }

    private Verdict judge(NonYieldingLoop loop, Point exit) {
        RoutineNode node = exit.node;
        if (node.step.flow == Flow.BECOME && node.step.hasUnknownTargets) {
            return Verdict.UNLISTED_BECOME;
        }
        if (exit.mayLeaveInCallee() && node.reaches(InstructionTrait.YIELDS)) {
            return judgeConditionalYield(loop, exit);
        }
        if (exit.mayLeaveInCallee() && !takesArguments(node) && decidesByConstants(node)) {
            return Verdict.ENDS_LOOP;
        }
        LoopExitSlice certain = new LoopExitSlice(loop, exit, possible);
        if (!certain.changes && certain.live == 0) {
            boolean onlyCalls = loop.exits.stream().allMatch(Point::mayLeaveInCallee);
            return onlyCalls ? Verdict.SEEMS_STEADY : Verdict.CANNOT_END;
        }
        LoopExitSlice slice = new LoopExitSlice(loop, exit, likely);
        if (slice.changes || (slice.live & MemoryFootprint.Volatility.FAST.bit) != 0) {
            return Verdict.ENDS_LOOP;
        }
        if ((slice.live & MemoryFootprint.Volatility.FRAME.bit) != 0) {
            // A system proc cannot yield, so waiting for the clock there is deliberate.
            boolean meant =
                    loop.waitsForDifference(exit) || node.step.block.kind == Symbol.BlockSymbol.Kind.SYSTEM_PROC;
            return meant ? Verdict.ENDS_LOOP : Verdict.WAITS_FOR_FRAMES;
        }
        return slice.live == 0 ? Verdict.SEEMS_STEADY : Verdict.WAITS_FOR_INPUT;
    }

    /** Judges a call that yields only sometimes. Of two such calls, one probably yields when the other does not. */
    private Verdict judgeConditionalYield(NonYieldingLoop loop, Point call) {
        boolean hasPartner = loop.exits.stream()
                .anyMatch(other ->
                        !other.equals(call) && other.node.isCall() && other.node.reaches(InstructionTrait.YIELDS));
        if (!hasPartner && call.node.callees.stream().anyMatch(callee -> isChosenForEver(loop, call, callee))) {
            return Verdict.STUCK_IN_STATE;
        }
        if (hasPartner || takesArguments(call.node) || decidesByConstants(call.node)) {
            return Verdict.ENDS_LOOP;
        }
        MemoryFootprint callee = likely.deciding(call.node, 0);
        boolean varies = callee.readsVolatile(MemoryFootprint.Volatility.FAST)
                || callee.readsVolatile(MemoryFootprint.Volatility.FRAME)
                || loop.changes(call.node.step.reads, callee.reads, likely);
        return varies ? Verdict.ENDS_LOOP : Verdict.SOMETIMES_YIELDS;
    }

    /** Whether a callee never ends the turn, and the iterations that call it change nothing that could select another callee. */
    private boolean isChosenForEver(NonYieldingLoop loop, Point call, Routine callee) {
        if (callee.has(InstructionTrait.LEAVES_TURN) || loop.readsResultOf(call)) {
            return false;
        }
        MemoryFootprint round = likely.choosing(call.node, callee);
        for (Point point : loop.points) {
            if (!point.equals(call)) {
                MemoryFootprint footprint = likely.of(point.node);
                if (footprint.volatileReads != 0 || point.node.step.operation == Operation.POP) {
                    return false;
                }
                round.read(footprint.reads);
                round.write(footprint.writes);
            }
        }
        return round.volatileReads == 0 && !round.reads.intersects(round.writes);
    }

    private static boolean takesArguments(RoutineNode call) {
        return call.callees.stream().anyMatch(routine -> routine.inputsOf(0) != 0);
    }

    /** This proof does not track constants, so it cannot tell which path such a callee takes. */
    private boolean decidesByConstants(RoutineNode call) {
        return likely.deciding(call, 0).reads.isEmpty();
    }

    private void reportError(NonYieldingLoop loop) {
        String message = loop.exits.isEmpty()
                ? "this loop never yields, and has no exit"
                : "this loop never yields, and nothing in it can change what it waits for";
        Point last = loop.points.get(loop.points.size() - 1);
        Problem problem = findings.add(ProofKind.NO_YIELD, usersSite(last), message, blocks(loop));
        explain(problem, loop, last, "this goes the same way in every round");
        loop.points.forEach(point -> refused.add(point.node.step));
        boolean waits = loop.points.stream().anyMatch(point -> point.node.step.operation == Operation.WAIT);
        problem.help(waits ? "wait is for main: a job waits with yield or sleep" : ADD_YIELD);
        loop.points.stream()
                .filter(point -> point.node.step.operation == Operation.WAIT)
                .forEach(point -> problem.fixes(YieldFixes.waitToYield(point.node.step.site())));
        if (!waits) {
            problem.fixes(findings.costlyFixes(() -> YieldFixes.addYield(loop)));
        }
    }

    private void warn(NonYieldingLoop loop, Map<Point, Verdict> doubts) {
        Optional<Point> unlisted = loop.points.stream()
                .filter(point -> doubts.get(point) == Verdict.UNLISTED_BECOME)
                .findFirst();
        Point blamed = unlisted.orElse(loop.points.get(loop.points.size() - 1));
        Verdict doubt =
                unlisted.map(doubts::get).orElse(doubts.values().iterator().next());
        String message = doubt == Verdict.SEEMS_STEADY && loop.retriesSpawn()
                ? "this loop tries a spawn again without yielding, and no slot comes free meanwhile"
                : doubt.warning;
        Problem problem = findings.warn(ProofKind.NO_YIELD, usersSite(blamed), message, blocks(loop));
        explain(problem, loop, blamed, "the loop can end here");
        String cure =
                unlisted.isPresent() ? "list the kinds on the next line, as in .targets first, second" : ADD_YIELD;
        problem.help(cure + "; or, if it is meant, say .allow no-yield");
        problem.fixes(unlisted.isPresent() ? List.of() : findings.costlyFixes(() -> YieldFixes.addYield(loop)))
                .fix(ProofDiagnostics.allow(ProofKind.NO_YIELD, blamed.node.step.block));
    }

    /** An instruction of a library macro is reported at the line that uses the macro. */
    static SourceSite usersSite(Point point) {
        SourceSite own = point.node.step.site();
        Stream<SourceSite> uses = own.origin().macroCalls().stream().map(LineOrigin.Cause::site);
        return Stream.concat(Stream.of(own), uses)
                .filter(site -> !site.inLibrary())
                .findFirst()
                .orElse(own);
    }

    private static Stream<Symbol.BlockSymbol> blocks(NonYieldingLoop loop) {
        return loop.points.stream().map(point -> point.node.step.block);
    }

    private static void explain(Problem problem, NonYieldingLoop loop, Point blamed, String ofExit) {
        Point first = loop.points.get(0);
        CallChains.addNotes(problem, first.job.callChainTo(node -> node.step.equals(first.node.step)), 0);
        if (!first.node.step.site().equals(blamed.node.step.site())) {
            problem.note(first.node.step.site(), "the loop starts here");
        }
        Set<Point> exits = Set.copyOf(loop.exits);
        loop.points.stream()
                .filter(point -> !point.node.step.site().equals(blamed.node.step.site()))
                .filter(point -> exits.contains(point) || point.node.step.flow == Flow.BECOME)
                .limit(MOST_NOTES)
                .forEach(point -> problem.note(
                        point.node.step.site(),
                        point.node.step.flow == Flow.BECOME ? "become goes on in the same turn" : ofExit));
    }
}
