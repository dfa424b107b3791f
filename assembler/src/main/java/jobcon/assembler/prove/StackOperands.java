package jobcon.assembler.prove;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import jobcon.assembler.facts.Proof;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Role;
import jobcon.spec.support.Plural;

/** Checks, across calls, that each {@code [sp+n]} operand refers to a pushed value. */
final class StackOperands {
    /** Bit sets of the bytes of the stack at entry, from the top. The last bit covers all deeper bytes. */
    private record Bytes(long touched, long written) {
        static final Bytes NONE = new Bytes(0, 0);

        Bytes and(Bytes other) {
            return new Bytes(touched | other.touched, written | other.written);
        }

        Bytes below(int depth) {
            return depth >= Long.SIZE ? NONE : new Bytes(touched >>> depth, written >>> depth);
        }
    }

    private static final long RETURN_ADDRESS = (1 << Node.ADDRESS_BYTES) - 1;

    private final Findings findings;
    private final Map<Routine, Bytes> reaches = new HashMap<>();

    StackOperands(Findings findings) {
        this.findings = findings;
    }

    void run(CallGraph graph) {
        for (List<Routine> group : graph.groups) {
            boolean again = true;
            while (again) {
                again = false;
                for (Routine routine : group) {
                    again |= summarise(routine) && Components.isCycle(group, member -> member.callees);
                }
            }
        }
        graph.routines.forEach(this::check);
    }

    /** Returns whether the summary grew. An error in the routine itself is not propagated to its callers. */
    private boolean summarise(Routine routine) {
        Bytes all = Bytes.NONE;
        for (Node node : routine.nodes) {
            if (mayReach(node) && !routine.isSystem()) {
                all = all.and(reach(node));
            }
        }
        Bytes passedOn = new Bytes(all.touched(), all.written() & ~RETURN_ADDRESS);
        return !passedOn.equals(Objects.requireNonNullElse(reaches.put(routine, passedOn), Bytes.NONE));
    }

    private static boolean mayReach(Node node) {
        return node.depth != Node.UNKNOWN && (node.step.usesStackOperand || !node.callees.isEmpty());
    }

    /** The bytes that a node and its callees access beyond the routine's own pushes. */
    private Bytes reach(Node node) {
        Step step = node.step;
        Bytes all = Bytes.NONE;
        for (Routine callee : node.callees) {
            all = all.and(reaches.getOrDefault(callee, Bytes.NONE).below(node.depthAtCallee()));
        }
        int depth = step.operation == Operation.POP ? node.depth + step.growth().orElse(0) : node.depth;
        for (int i = 0; step.usesStackOperand && i < step.instruction.operands().size(); i++) {
            Role role = step.operation.roles().get(i);
            int offset = step.stackOffset(i);
            int bytes = offset < 0 || role == Role.ADDRESS
                    ? 0
                    : step.instruction.operandSize(i).bytes();
            for (int at = Math.max(offset - depth, 0); at < offset + bytes - depth; at++) {
                long bit = 1L << Math.min(at, Long.SIZE - 1);
                all = all.and(new Bytes(bit, role.writes() ? bit : 0));
            }
        }
        return all;
    }

    private void check(Routine routine) {
        for (Node node : routine.nodes) {
            if (!mayReach(node)) {
                continue;
            }
            Step step = node.step;
            Bytes reach = reach(node);
            String subject = step.usesStackOperand ? "this" : "the code that this leads to";
            if (reachesUnderTop(step)) {
                findings.add(Proof.STACK, step, "this reaches below sp, where nothing is kept")
                        .help("the last byte pushed is at [sp], and the others follow upward");
            } else if (reach.touched() != 0 && routine.isSystem()) {
                findings.add(
                                Proof.STACK,
                                step,
                                subject + " reaches past the pushes of " + routine.name()
                                        + ", but a system proc is not on its caller's stack")
                        .help("pass the value in a register or in the work area");
            } else if (reach.touched() != 0 && routine.isJob()) {
                findings.add(
                                Proof.STACK,
                                step,
                                subject + " reaches past the " + Plural.count(node.depth, "byte") + " that "
                                        + routine.name() + " has pushed")
                        .help("another job's stack lies there");
            } else if ((reach.written() & RETURN_ADDRESS) != 0
                    && !routine.root
                    && !step.block.allowed.contains(Proof.STACK)) {
                findings.add(
                                Proof.UNPROVED,
                                step,
                                subject + " changes the return address of " + routine.name()
                                        + ", so the proofs cannot follow its ret")
                        .help("each call puts two bytes between a proc's pushes and its caller's");
            }
        }
    }

    private static boolean reachesUnderTop(Step step) {
        return step.usesStackOperand
                && step.operation != Operation.LEA
                && step.instruction.operands().stream()
                        .anyMatch(operand -> operand instanceof Operand.Memory memory
                                && memory.base() == Operand.Base.SP
                                && (short) memory.offset() < 0);
    }
}
