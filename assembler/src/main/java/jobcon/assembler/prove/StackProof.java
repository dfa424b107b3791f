package jobcon.assembler.prove;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import jobcon.assembler.facts.Proof;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Timing;

/** Proves that each job fits its 16 bytes, and that main, the handlers and the system procs fit the system stack. */
final class StackProof {
    private final CallGraph graph;
    private final Findings findings;
    private final Set<Step> blamed = new HashSet<>();

    StackProof(CallGraph graph, Findings findings) {
        this.graph = graph;
        this.findings = findings;
    }

    void run() {
        Set<Node> recursions = new HashSet<>();
        for (List<Routine> group : graph.groups) {
            measure(group);
            if (group.get(0).has(Trait.RECURSES)) {
                Optional.ofNullable(CallGraph.recursion(group)).ifPresent(recursions::add);
            }
        }
        graph.routines.stream()
                .filter(routine -> routine.isSystem() && routine.has(Trait.GIVES_WAY))
                .forEach(this::refuseSystemSwitch);
        int dispatcherBytes = checkSystemStack();
        graph.jobs().forEach(job -> checkJob(job, recursions, dispatcherBytes));
        SystemRecursion.check(graph, findings, blamed);
        graph.roots().stream().filter(root -> !root.isJob()).forEach(root -> InterruptReturns.check(root, findings));
    }

    /** The bytes that an instruction pushes, even temporarily. */
    private int pushed(Step step) {
        if (step.flow == Step.Flow.CALL) {
            return Node.ADDRESS_BYTES;
        }
        return step.has(Trait.GIVES_WAY)
                ? Node.ADDRESS_BYTES
                : Math.max(step.growth().orElse(0), 0);
    }

    /** Computes a component's stack use. Unless it recurses, its members reach each other with nothing pushed, so their use is equal. */
    private void measure(List<Routine> group) {
        int job = 0;
        int all = 0;
        int system = 0;
        int dispatch = 0;
        for (Routine routine : group) {
            int own = 0;
            for (Node node : routine.nodes) {
                int depth = Math.max(node.depth, 0);
                own = Math.max(own, depth + pushed(node.step));
                dispatch = node.step.has(Trait.DISPATCHES) ? Math.max(dispatch, depth) : dispatch;
            }
            all = Math.max(all, own);
            for (Node call : routine.calls) {
                int under = call.depthAtCallee();
                for (Routine callee : call.callees) {
                    own = Math.max(own, under + callee.jobBytes);
                    all = Math.max(all, under + callee.allBytes);
                    system = Math.max(system, callee.systemBytes);
                    dispatch =
                            callee.has(Trait.DISPATCHES) ? Math.max(dispatch, under + callee.dispatchBytes) : dispatch;
                }
            }
            job = routine.isSystem() ? job : Math.max(job, own);
        }
        boolean entersSystem = group.stream().anyMatch(Routine::isSystem);
        for (Routine routine : group) {
            routine.jobBytes = routine.isSystem() ? 0 : job;
            routine.allBytes = all;
            routine.systemBytes = entersSystem ? all : system;
            routine.dispatchBytes = dispatch;
        }
    }

    private void refuseSystemSwitch(Routine proc) {
        List<Node> route = proc.routeTo(Trait.GIVES_WAY);
        if (route.stream().skip(1).anyMatch(node -> node.step.block.kind == Symbol.BlockName.Kind.SYSTEM_PROC)) {
            return;
        }
        String message = proc.name() + " is a system proc, so it cannot give way";
        Problem problem = findings.add(Proof.STACK, route.get(0).step.site(), message, Routes.blocks(route));
        Routes.explain(problem, route, 1).help("it runs on the dispatcher's stack; take away its \", system\"");
        if (route.size() > 1) {
            problem.note(route.get(route.size() - 1).step.site(), "it gives way here");
        }
    }

    private void checkJob(Routine job, Set<Node> recursions, int dispatcherBytes) {
        if (job.has(Trait.RECURSES)) {
            refuseRecursion(job, job.routeTo(recursions::contains));
        } else if (job.jobBytes > MemoryMap.JOB_STACK_SIZE) {
            String message = job.name() + " can need " + job.jobBytes + " bytes of stack, but a job has "
                    + MemoryMap.JOB_STACK_SIZE;
            overflow(job, 0, MemoryMap.JOB_STACK_SIZE, routine -> routine.jobBytes, List.of())
                    .report(
                            findings,
                            blamed,
                            message,
                            "keep values in the work area, or make a proc that never gives way a system proc");
        } else if (dispatcherBytes + job.systemBytes > MemoryMap.SYSTEM_STACK_SIZE && job.systemBytes > 0) {
            Predicate<Routine> deepest = proc -> proc.isSystem() && proc.allBytes == job.systemBytes;
            List<Node> route = job.routeTo(node -> node.callees.stream().anyMatch(deepest));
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
    private void refuseRecursion(Routine job, List<Node> route) {
        Node call = route.get(route.size() - 1);
        if (Routes.blocks(route).anyMatch(block -> block.allowed.contains(Proof.STACK)) || !blamed.add(call.step)) {
            return;
        }
        Problem problem =
                findings.add(Proof.STACK, call.step, "this recurses, so nothing bounds the stack of " + job.name());
        Routes.explain(problem, route, 0).help("use a loop, and keep what is still to do in a variable");
        call.callees.stream()
                .map(callee -> callee.routeTo(call::equals))
                .filter(ring -> !ring.isEmpty())
                .findFirst()
                .ifPresent(ring -> Routes.explain(problem, ring, 0));
    }

    /** Checks main and the handlers, and returns their maximum stack depth during a pass. */
    private int checkSystemStack() {
        List<Routine> roots = graph.roots().stream()
                .filter(root -> !root.isJob() && !root.has(Trait.LOADS_SP))
                .toList();
        int mainBytes = roots.stream()
                .filter(StackProof::isMain)
                .mapToInt(main -> main.allBytes)
                .sum();
        int dispatcherBytes = 0;
        for (Routine root : roots) {
            int under = isMain(root) ? 0 : mainBytes + Timing.INTERRUPT_FRAME_BYTES;
            if (under + root.allBytes > MemoryMap.SYSTEM_STACK_SIZE) {
                if (isMain(root) || mainBytes <= MemoryMap.SYSTEM_STACK_SIZE) {
                    refuseSystemOverflow(root, under, List.of());
                }
            } else if (root.has(Trait.DISPATCHES)) {
                dispatcherBytes = Math.max(dispatcherBytes, under + root.dispatchBytes);
            }
        }
        return dispatcherBytes;
    }

    private static boolean isMain(Routine root) {
        return root.block().kind == Symbol.BlockName.Kind.MAIN;
    }

    private void refuseSystemOverflow(Routine routine, int under, List<Node> route) {
        String message = routine.name() + " can need " + (under + routine.allBytes)
                + " bytes of the system stack, which has " + MemoryMap.SYSTEM_STACK_SIZE;
        String help = "keep values in variables"
                + (under == 0 ? "" : "; the stack may already hold " + under + " bytes when it starts");
        overflow(routine, under, MemoryMap.SYSTEM_STACK_SIZE, callee -> callee.allBytes, route)
                .report(findings, blamed, message, help);
    }

    private Overflow overflow(Routine start, int under, int limit, ToIntFunction<Routine> need, List<Node> route) {
        return new Overflow(start, under, limit, need, this::pushed, route);
    }
}
