package jobcon.assembler.prove.stack;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.callgraph.CallChains;
import jobcon.assembler.prove.callgraph.CallGraph;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.ProofDiagnostics;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.machine.MachineTiming;
import jobcon.spec.machine.MemoryMap;

/** Proves that each job fits its 16 bytes, and that main, the handlers and the system procs fit the system stack. */
public final class StackProof {
    private final CallGraph graph;
    private final ProofDiagnostics findings;
    private final Set<CfgInstruction> blamed = new HashSet<>();

    public StackProof(CallGraph graph, ProofDiagnostics findings) {
        this.graph = graph;
        this.findings = findings;
    }

    public void run() {
        Set<RoutineNode> recursions = new HashSet<>();
        for (List<Routine> group : graph.components) {
            if (!group.get(0).kept) {
                measure(group);
            }
            if (group.get(0).has(InstructionTrait.RECURSES)) {
                Optional.ofNullable(CallGraph.recursion(group)).ifPresent(recursions::add);
            }
        }
        graph.routines.stream()
                .filter(routine -> routine.isSystem() && routine.has(InstructionTrait.YIELDS))
                .forEach(this::reportYieldInSystemProc);
        int dispatcherBytes = checkSystemStack();
        graph.jobs().forEach(job -> checkJob(job, recursions, dispatcherBytes));
        SystemRecursionCheck.check(graph, findings, blamed);
        graph.roots().stream()
                .filter(root -> !root.isJob())
                .forEach(root -> InterruptReturnCheck.check(root, findings));
    }

    /** The bytes that an instruction pushes, even temporarily. */
    static int pushed(CfgInstruction step) {
        return step.flow == CfgInstruction.Flow.CALL || step.has(InstructionTrait.YIELDS)
                ? RoutineNode.ADDRESS_BYTES
                : Math.max(step.stackGrowth().orElse(0), 0);
    }

    /** Computes a component's stack use. Unless it recurses, its members reach each other with nothing pushed, so their use is equal. */
    private void measure(List<Routine> group) {
        int job = 0;
        int all = 0;
        int system = 0;
        int dispatch = 0;
        boolean entersSystem = false;
        for (Routine routine : group) {
            entersSystem |= routine.isSystem();
            int own = 0;
            for (RoutineNode node : routine.nodes) {
                int depth = Math.max(node.depth, 0);
                own = Math.max(own, depth + pushed(node.step));
                dispatch = node.step.has(InstructionTrait.DISPATCHES) ? Math.max(dispatch, depth) : dispatch;
            }
            all = Math.max(all, own);
            for (RoutineNode call : routine.calls) {
                int under = call.depthAtCallee();
                for (Routine callee : call.callees) {
                    own = Math.max(own, under + callee.jobBytes);
                    all = Math.max(all, under + callee.allBytes);
                    system = Math.max(system, callee.systemBytes);
                    dispatch = callee.has(InstructionTrait.DISPATCHES)
                            ? Math.max(dispatch, under + callee.dispatchBytes)
                            : dispatch;
                }
            }
            job = routine.isSystem() ? job : Math.max(job, own);
        }

        for (Routine routine : group) {
            routine.jobBytes = routine.isSystem() ? 0 : job;
            routine.allBytes = all;
            routine.systemBytes = entersSystem ? all : system;
            routine.dispatchBytes = dispatch;
        }
    }

    private void reportYieldInSystemProc(Routine proc) {
        List<RoutineNode> route = proc.callChainTo(InstructionTrait.YIELDS);
        if (route.stream().skip(1).anyMatch(node -> node.step.block.kind == Symbol.BlockSymbol.Kind.SYSTEM_PROC)) {
            return;
        }
        String message = proc.name() + " is a system proc, so it cannot yield";
        Problem problem = findings.add(ProofKind.STACK, route.get(0).step.site(), message, CallChains.blocks(route));
        CallChains.addNotes(problem, route, 1).help("it runs on the dispatcher's stack; take away its \", system\"");
        Location name = proc.block().site().location();
        TokenizedLine heading = TokenizedLine.of(name.file().line(name.line()));
        if (heading.word(heading.size() - 1).equalsIgnoreCase("system")) {
            problem.fix(Fix.replace(name.through(heading.end(heading.size() - 1)), name.text())
                    .titled("Remove system"));
        }
        if (route.size() > 1) {
            problem.note(route.get(route.size() - 1).step.site(), "it yields here");
        }
    }

    private void checkJob(Routine job, Set<RoutineNode> recursions, int dispatcherBytes) {
        if (job.has(InstructionTrait.RECURSES)) {
            refuseRecursion(job, job.callChainTo(recursions::contains));
        } else if (job.jobBytes > MemoryMap.JOB_STACK_SIZE) {
            String message = job.name() + " can need " + job.jobBytes + " bytes of stack, but a job has "
                    + MemoryMap.JOB_STACK_SIZE;
            new StackOverflowPath(job, 0, MemoryMap.JOB_STACK_SIZE, routine -> routine.jobBytes, List.of())
                    .report(
                            findings,
                            blamed,
                            message,
                            "keep values in the work area, or make a proc that never yields a system proc");
        } else if (dispatcherBytes + job.systemBytes > MemoryMap.SYSTEM_STACK_SIZE && job.systemBytes > 0) {
            Predicate<Routine> deepest = proc -> proc.isSystem() && proc.allBytes == job.systemBytes;
            List<RoutineNode> route =
                    job.callChainTo(node -> node.callees.stream().anyMatch(deepest));
            Routine proc = route.isEmpty()
                    ? job
                    : route.get(route.size() - 1).callees.stream()
                            .filter(deepest)
                            .findFirst()
                            .orElseThrow();
            refuseSystemOverflow(proc, dispatcherBytes, route);
        }
    }

    /** Reports the call that ends the chain, unless it was reported for another job. */
    private void refuseRecursion(Routine job, List<RoutineNode> route) {
        RoutineNode call = route.get(route.size() - 1);
        if (CallChains.blocks(route).anyMatch(block -> block.allowed.contains(ProofKind.STACK))
                || !blamed.add(call.step)) {
            return;
        }
        Problem problem =
                findings.add(ProofKind.STACK, call.step, "this recurses, so nothing bounds the stack of " + job.name());
        CallChains.addNotes(problem, route, 0).help("use a loop, and keep what is still to do in a variable");
        call.callees.stream()
                .map(callee -> callee.callChainTo(call::equals))
                .filter(ring -> !ring.isEmpty())
                .findFirst()
                .ifPresent(ring -> CallChains.addNotes(problem, ring, 0));
    }

    /** Checks main and the handlers, and returns their maximum stack depth during a pass. */
    private int checkSystemStack() {
        List<Routine> roots = graph.roots().stream()
                .filter(root -> !root.isJob() && !root.has(InstructionTrait.LOADS_SP))
                .toList();
        int mainBytes = roots.stream()
                .filter(StackProof::isMain)
                .mapToInt(main -> main.allBytes)
                .max()
                .orElse(0);
        int dispatcherBytes = 0;
        for (Routine root : roots) {
            int under = isMain(root) ? 0 : mainBytes + MachineTiming.INTERRUPT_FRAME_BYTES;
            if (under + root.allBytes > MemoryMap.SYSTEM_STACK_SIZE) {
                if (isMain(root) || mainBytes <= MemoryMap.SYSTEM_STACK_SIZE) {
                    refuseSystemOverflow(root, under, List.of());
                }
            } else if (root.has(InstructionTrait.DISPATCHES)) {
                dispatcherBytes = Math.max(dispatcherBytes, under + root.dispatchBytes);
            }
        }
        return dispatcherBytes;
    }

    private static boolean isMain(Routine root) {
        return root.block().runsAsMain();
    }

    private void refuseSystemOverflow(Routine routine, int under, List<RoutineNode> route) {
        String message = routine.name() + " can need " + (under + routine.allBytes)
                + " bytes of the system stack, which has " + MemoryMap.SYSTEM_STACK_SIZE;
        String help = "keep values in variables"
                + (under == 0 ? "" : "; the stack may already hold " + under + " bytes when it starts");
        new StackOverflowPath(routine, under, MemoryMap.SYSTEM_STACK_SIZE, callee -> callee.allBytes, route)
                .report(findings, blamed, message, help);
    }
}
