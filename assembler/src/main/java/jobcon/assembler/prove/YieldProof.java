package jobcon.assembler.prove;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.spec.isa.Operation;

/** Finds loops in job code that, once repeated, can never end or yield (errors), or seem unable to (warnings). */
final class YieldProof {
    private static final int MOST_NOTES = 8;
    private static final String ADD_YIELD =
            "put a yield in the loop: no other job, and no interrupt, runs until this one gives way";

    /** Whether an instruction can end a loop. */
    private enum Verdict {
        ENDS_LOOP(""),
        CANNOT_END(""),
        SEEMS_STEADY("this loop never gives way, and nothing in it seems to change what it waits for"),
        SOMETIMES_YIELDS(
                "this loop gives way only if a call does, and nothing in it seems to change whether that does"),
        STUCK_IN_STATE("one of the procs that this loop calls never gives way, and seems to be chosen again and again"),
        WAITS_FOR_INPUT("this loop waits for input without giving way, so the whole game stops meanwhile"),
        WAITS_FOR_FRAMES("this loop waits for frames without giving way, so the whole game stops meanwhile"),
        MAY_KILL_ITSELF("this loop never gives way, and seems to end only if it kills or restarts its own job"),
        MAY_BECOME_AGAIN("this loop of become never gives way, and may never end"),
        UNLISTED_BECOME("the proofs cannot tell which kind this becomes, and it may come back here without giving way");

        /** Empty for a definite verdict. */
        final String warning;

        Verdict(String warning) {
            this.warning = warning;
        }
    }

    private final TurnGraph graph;
    private final Footprints possible;
    private final Footprints likely;
    private final Findings findings;
    private final Loop.Budget budget = new Loop.Budget();
    private final Set<Step> refused = new HashSet<>();

    YieldProof(Code code, CallGraph calls, Findings findings) {
        ReturnPaths paths = new ReturnPaths();
        graph = new TurnGraph(code, calls, paths);
        possible = new Footprints(code, paths, false);
        likely = new Footprints(code, paths, true);
        this.findings = findings;
    }

    /** Returns the instructions of the loops reported as errors. */
    Set<Step> run() {
        search(graph.points.stream().filter(point -> !graph.leaves(point)).toList());
        return refused;
    }

    /** Returns whether any loop was reported. */
    private boolean search(List<TurnGraph.Point> points) {
        boolean found = false;
        for (List<TurnGraph.Point> component : Components.of(points, point -> point.next)) {
            if (Components.isCycle(component, point -> point.next)) {
                found |= check(new Loop(component, budget));
            }
        }
        return found;
    }

    /** A loop with a working or doubtful exit may still contain an inner loop that never reaches that exit. */
    private boolean check(Loop loop) {
        Map<TurnGraph.Point, Verdict> verdicts = new LinkedHashMap<>();
        loop.exits.forEach(exit -> verdicts.put(exit, judge(loop, exit)));
        if (verdicts.containsValue(Verdict.ENDS_LOOP)) {
            return search(loop.points.stream()
                    .filter(point -> verdicts.get(point) != Verdict.ENDS_LOOP)
                    .toList());
        }
        verdicts.values().removeIf(Verdict.CANNOT_END::equals);
        for (TurnGraph.Point point : loop.points) {
            Step step = point.node.step;
            if (step.flow == Step.Flow.BECOME && step.open) {
                verdicts.put(point, Verdict.UNLISTED_BECOME);
            } else if (step.flow == Step.Flow.BECOME && (loop.exits.size() > 1 || loop.exits.contains(point))) {
                // Kinds that become one another usually do so on mutually exclusive conditions.
                verdicts.put(point, Verdict.MAY_BECOME_AGAIN);
            } else if (step.has(Trait.KILLS) || (point.node.isCall() && point.node.reaches(Trait.KILLS))) {
                verdicts.putIfAbsent(point, Verdict.MAY_KILL_ITSELF);
            }
        }
        if (verdicts.isEmpty()) {
            refuse(loop);
        } else if (!search(loop.points.stream()
                .filter(point -> !verdicts.containsKey(point))
                .toList())) {
            warn(loop, verdicts);
        }
        return true;
    }

    private Verdict judge(Loop loop, TurnGraph.Point exit) {
        Node node = exit.node;
        if (node.step.flow == Step.Flow.BECOME && node.step.open) {
            return Verdict.UNLISTED_BECOME;
        }
        if (exit.mayLeaveInCallee() && node.reaches(Trait.GIVES_WAY)) {
            return judgeSwitch(loop, exit);
        }
        if (exit.mayLeaveInCallee() && !takesArguments(node) && decidesByConstants(node)) {
            return Verdict.ENDS_LOOP;
        }
        ExitSlice certain = new ExitSlice(loop, exit, possible);
        if (!certain.changes && certain.live.isEmpty()) {
            boolean onlyCalls = loop.exits.stream().allMatch(TurnGraph.Point::mayLeaveInCallee);
            return onlyCalls ? Verdict.SEEMS_STEADY : Verdict.CANNOT_END;
        }
        ExitSlice slice = new ExitSlice(loop, exit, likely);
        if (slice.changes || slice.live.contains(Footprint.Live.FAST)) {
            return Verdict.ENDS_LOOP;
        }
        if (slice.live.contains(Footprint.Live.FRAME)) {
            // A system proc cannot yield, so waiting for the clock there is deliberate.
            boolean meant = loop.waitsForDifference(exit) || node.step.block.kind == Symbol.BlockName.Kind.SYSTEM_PROC;
            return meant ? Verdict.ENDS_LOOP : Verdict.WAITS_FOR_FRAMES;
        }
        return slice.live.isEmpty() ? Verdict.SEEMS_STEADY : Verdict.WAITS_FOR_INPUT;
    }

    /** Judges a call that yields only sometimes. Of two such calls, one probably yields when the other does not. */
    private Verdict judgeSwitch(Loop loop, TurnGraph.Point call) {
        boolean hasPartner = loop.exits.stream()
                .anyMatch(other -> !other.equals(call) && other.node.isCall() && other.node.reaches(Trait.GIVES_WAY));
        if (!hasPartner && call.node.callees.stream().anyMatch(callee -> isChosenForEver(loop, call, callee))) {
            return Verdict.STUCK_IN_STATE;
        }
        if (hasPartner || takesArguments(call.node) || decidesByConstants(call.node)) {
            return Verdict.ENDS_LOOP;
        }
        Footprint callee = likely.deciding(call.node, 0);
        boolean varies = callee.live.contains(Footprint.Live.FAST)
                || callee.live.contains(Footprint.Live.FRAME)
                || loop.changes(call.node.step.reads, callee.reads, likely);
        return varies ? Verdict.ENDS_LOOP : Verdict.SOMETIMES_YIELDS;
    }

    /** Whether a callee never ends the turn, and the iterations that call it change nothing that could select another callee. */
    private boolean isChosenForEver(Loop loop, TurnGraph.Point call, Routine callee) {
        if (callee.has(Trait.LEAVES) || loop.readsResultOf(call)) {
            return false;
        }
        Footprint round = likely.choosing(call.node, callee);
        for (TurnGraph.Point point : loop.points) {
            if (!point.equals(call)) {
                Footprint footprint = likely.of(point.node);
                if (!footprint.live.isEmpty() || point.node.step.operation == Operation.POP) {
                    return false;
                }
                round.reads.or(footprint.reads);
                round.writes.or(footprint.writes);
            }
        }
        return round.live.isEmpty() && !round.reads.intersects(round.writes);
    }

    private static boolean takesArguments(Node call) {
        return call.callees.stream().anyMatch(routine -> routine.inputsOf(0) != 0);
    }

    /** This proof does not track constants, so it cannot tell which path such a callee takes. */
    private boolean decidesByConstants(Node call) {
        return likely.deciding(call, 0).reads.isEmpty();
    }

    private void refuse(Loop loop) {
        String message = loop.exits.isEmpty()
                ? "this loop never gives way, and has no exit"
                : "this loop never gives way, and nothing in it can change what it waits for";
        TurnGraph.Point last = loop.points.get(loop.points.size() - 1);
        Problem problem = findings.add(Proof.NO_YIELD, usersSite(last), message, blocks(loop));
        explain(problem, loop, last, "this goes the same way in every round");
        loop.points.forEach(point -> refused.add(point.node.step));
        boolean waits = loop.points.stream().anyMatch(point -> point.node.step.operation == Operation.WAIT);
        problem.help(waits ? "wait is for main: a job waits with yield or sleep" : ADD_YIELD);
    }

    private void warn(Loop loop, Map<TurnGraph.Point, Verdict> doubts) {
        Optional<TurnGraph.Point> unlisted = loop.points.stream()
                .filter(point -> doubts.get(point) == Verdict.UNLISTED_BECOME)
                .findFirst();
        TurnGraph.Point blamed = unlisted.orElse(loop.points.get(loop.points.size() - 1));
        Verdict doubt =
                unlisted.map(doubts::get).orElse(doubts.values().iterator().next());
        String message = doubt == Verdict.SEEMS_STEADY && loop.retriesSpawn()
                ? "this loop tries a spawn again without giving way, and no slot comes free meanwhile"
                : doubt.warning;
        Problem problem = findings.warn(Proof.NO_YIELD, usersSite(blamed), message, blocks(loop));
        explain(problem, loop, blamed, "the loop can end here");
        String cure =
                unlisted.isPresent() ? "list the kinds on the next line, as in .targets first, second" : ADD_YIELD;
        problem.help(cure + "; or, if it is meant, say .allow no-yield");
    }

    /** An instruction of a library macro is reported at the line that uses the macro. */
    private static Site usersSite(TurnGraph.Point point) {
        Site own = point.node.step.site();
        Stream<Site> uses = own.origin().causes().stream()
                .filter(cause -> cause.kind() == Origin.Cause.Kind.MACRO)
                .map(Origin.Cause::site);
        return Stream.concat(Stream.of(own), uses)
                .filter(site -> !site.inLibrary())
                .findFirst()
                .orElse(own);
    }

    private static Stream<Symbol.BlockName> blocks(Loop loop) {
        return loop.points.stream().map(point -> point.node.step.block);
    }

    private static void explain(Problem problem, Loop loop, TurnGraph.Point blamed, String ofExit) {
        TurnGraph.Point first = loop.points.get(0);
        Routes.explain(problem, first.job.routeTo(node -> node.step.equals(first.node.step)), 0);
        if (!first.equals(blamed)) {
            problem.note(first.node.step.site(), "the loop starts here");
        }
        Set<TurnGraph.Point> exits = Set.copyOf(loop.exits);
        loop.points.stream()
                .filter(point -> !point.equals(blamed))
                .filter(point -> exits.contains(point) || point.node.step.flow == Step.Flow.BECOME)
                .limit(MOST_NOTES)
                .forEach(point -> problem.note(
                        point.node.step.site(),
                        point.node.step.flow == Step.Flow.BECOME ? "become goes on in the same turn" : ofExit));
    }
}
