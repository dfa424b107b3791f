package jobcon.assembler.prove.registers;

import java.util.Arrays;
import java.util.BitSet;
import jobcon.assembler.prove.callgraph.RegisterSummary;
import jobcon.assembler.prove.callgraph.RegisterTaint;
import jobcon.assembler.prove.callgraph.Routine;
import jobcon.assembler.prove.callgraph.RoutineNode;
import jobcon.assembler.prove.callgraph.TaintStack;
import jobcon.assembler.prove.callgraph.TaintState;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.InstructionTrait;
import jobcon.assembler.prove.cfg.RegisterCells;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/**
 * The forward dataflow analysis of lost registers in one routine, run to a fixed point. Each node has two states
 * (lanes), for C clear and C set, so that a value may be valid in only one of them. A routine that pushes {@code f} has
 * both lanes for each value of the saved C, so that {@code pop f} restores the distinction.
 */
final class LostRegisterAnalysis {

    /** A saved C is encoded as this value if unknown, or else as its lane plus 1. */
    private static final int NOT_SAVED = 0;

    private final Routine routine;
    private final RegisterSummary effect;
    private final LostRegisterUses losses;
    private final @Nullable TaintState[] before;
    private final BitSet pending = new BitSet();
    private boolean grew;

    /** The depth at which the routine first pushes {@code f}. Only a C that is saved there is tracked. */
    private final int flagsDepth;

    private final int lanesPerNode;

    /** The saved C of the state being processed. */
    private int saved = NOT_SAVED;

    LostRegisterAnalysis(Routine routine, RegisterSummary effect, LostRegisterUses losses) {
        this.routine = routine;
        this.effect = effect;
        this.losses = losses;
        flagsDepth = flagsDepth(routine);
        lanesPerNode = flagsDepth == RoutineNode.UNKNOWN
                ? RegisterSummary.LANES
                : RegisterSummary.LANES * (RegisterSummary.LANES + 1);
        before = new TaintState[routine.nodes.size() * lanesPerNode];
    }

    private static int flagsDepth(Routine routine) {
        for (RoutineNode node : routine.nodes) {
            if (node.step.movesFlags(Operation.PUSH)) {
                return node.depth;
            }
        }
        return RoutineNode.UNKNOWN;
    }

    void enter(int lane, TaintState held) {
        send(routine.start(), lane, held);
    }

    /** Runs to a fixed point, and returns whether the summary grew. */
    boolean runToFixedPoint() {
        for (int index = pending.nextSetBit(0); index >= 0; index = pending.nextSetBit(0)) {
            pending.clear(index);
            visit(routine.nodes.get(index));
        }
        return grew;
    }

    private void visit(RoutineNode node) {
        TaintTransfer.Uses uses = (source, taint) -> use(node, null, source, taint);
        TaintState last = null;
        TaintState after = null;
        for (int lane = RegisterSummary.CLEAR; lane < lanesPerNode; lane++) {
            TaintState held = before[node.index * lanesPerNode + lane];
            if (held != null) {
                node.lost |= held.lost();
                after = held == last && after != null ? after : TaintTransfer.apply(node, held, uses);
                last = held;
                saved = mayChangeStack(node) ? NOT_SAVED : lane / RegisterSummary.LANES;
                leave(node, lane % RegisterSummary.LANES, after);
            }
        }
    }

    private boolean mayChangeStack(RoutineNode node) {
        return flagsDepth != RoutineNode.UNKNOWN
                && (node.step.usesStackOperand
                        || node.callees.stream()
                                .flatMap(callee -> Arrays.stream(callee.effects))
                                .flatMap(summary -> Arrays.stream(summary.exits))
                                .anyMatch(exit -> exit != null && exit.stack != TaintStack.AT_ENTRY));
    }

    private void use(RoutineNode node, @Nullable Routine callee, int source, long taint) {
        for (int fresh = RegisterTaint.sources(taint) & ~effect.needs; fresh != 0; fresh &= fresh - 1) {
            effect.users[Integer.numberOfTrailingZeros(fresh)] = node;
            effect.needs |= Integer.lowestOneBit(fresh);
            grew = true;
        }
        if (RegisterTaint.isLost(taint)) {
            losses.add(routine, node, callee, source, RegisterTaint.losingNode(taint, routine));
        }
    }

    private void leave(RoutineNode node, int lane, TaintState held) {
        CfgInstruction step = node.step;
        switch (step.flow) {
            case FALL_THROUGH -> continueAfter(node, lane, held);
            case RETURN -> exit(lane, held);
            case JUMP, CALL -> jump(node, lane, held);
            case BRANCH -> {
                Operation test = step.operation;
                boolean never = lane == RegisterSummary.SET
                        ? test == Operation.BCC || test == Operation.BHI
                        : test == Operation.BCS;
                boolean always = lane == RegisterSummary.SET
                        ? test == Operation.BCS || test == Operation.BLS
                        : test == Operation.BCC;
                if (!never) {
                    jump(node, lane, held);
                }
                if (!always && step.fallsThrough()) {
                    continueAfter(node, lane, held);
                }
            }
            case BECOME, END -> {}
        }
    }

    private void continueAfter(RoutineNode node, int lane, TaintState held) {
        CfgInstruction step = node.step;
        if (step.operation == Operation.SEC || step.operation == Operation.CLC) {
            fallThrough(node, step.operation == Operation.SEC ? RegisterSummary.SET : RegisterSummary.CLEAR, held);
        } else if (step.movesFlags(Operation.PUSH) && flagsDepth != RoutineNode.UNKNOWN && node.depth == flagsDepth) {
            saved = lane + 1;
            fallThrough(node, lane, held);
        } else if (step.movesFlags(Operation.POP) && node.depth == flagsDepth + 1 && saved != NOT_SAVED) {
            fallThrough(node, saved - 1, held);
        } else if ((step.writes & RegisterCells.C) != 0 || step.losesRegisters()) {
            fallThrough(node, RegisterSummary.CLEAR, held);
            fallThrough(node, RegisterSummary.SET, held);
        } else {
            fallThrough(node, lane, held);
        }
    }

    private void fallThrough(RoutineNode node, int lane, TaintState held) {
        if (node.next != null) {
            send(node.next, lane, held);
        } else {
            exit(lane, held);
        }
    }

    private void jump(RoutineNode node, int lane, TaintState held) {
        for (RoutineNode target : node.jumps) {
            send(target, lane, held);
        }
        if (!node.callees.isEmpty()) {
            long[] address = TaintStack.whole(RegisterTaint.VALID);
            TaintState entry =
                    node.isCall() ? held.with(held.stack.push(address).push(address)) : held;
            for (Routine callee : node.callees) {
                call(node, callee, lane, entry);
            }
        }
        if (node.step.hasUnknownTargets || node.step.invalidTarget != null) {
            // Unknown code is assumed to set every register.
            returnFromCall(node, RegisterSummary.CLEAR, held.with(RegisterCells.ALL, RegisterTaint.VALID));
            returnFromCall(node, RegisterSummary.SET, held.with(RegisterCells.ALL, RegisterTaint.VALID));
        }
    }

    private void call(RoutineNode node, Routine callee, int lane, TaintState entry) {
        RegisterSummary summary = callee.effects[lane];
        TaintState given = TaintTransfer.use(entry, summary.needs, (source, taint) -> use(node, callee, source, taint));
        for (int out = RegisterSummary.CLEAR; out < RegisterSummary.LANES; out++) {
            TaintState exit = summary.exits[out];
            if (exit != null) {
                TaintState back = RegisterSummary.apply(exit, given, RegisterTaint.lostBy(node));
                returnFromCall(node, out, node.isCall() ? back.with(back.stack.drop(RoutineNode.ADDRESS_BYTES)) : back);
            }
        }
    }

    private void returnFromCall(RoutineNode node, int lane, TaintState held) {
        if (node.isCall()) {
            fallThrough(node, lane, held);
        } else {
            exit(lane, held);
        }
    }

    private void send(RoutineNode node, int lane, TaintState held) {
        int at = node.index * lanesPerNode
                + (node.depth > flagsDepth ? saved : NOT_SAVED) * RegisterSummary.LANES
                + lane;
        TaintState joined = TaintState.join(before[at], held);
        if (joined != before[at]) {
            before[at] = joined;
            pending.set(node.index);
        }
    }

    private void exit(int lane, TaintState held) {
        // An unbalanced stack has been reported already, and must not cause errors in the caller.
        TaintState exit = routine.has(InstructionTrait.UNBOUNDED) && !routine.has(InstructionTrait.RECURSES)
                ? held.with(TaintStack.AT_ENTRY)
                : held;
        TaintState joined = TaintState.join(effect.exits[lane], exit);
        grew |= joined != effect.exits[lane];
        effect.exits[lane] = joined;
    }
}
