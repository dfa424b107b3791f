package jobcon.assembler.prove;

import java.util.Arrays;
import java.util.BitSet;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** The forward dataflow analysis of lost registers in one routine, run to a fixed point. Each node has two states (lanes), for C clear and C set, so that a value may be valid in only one of them. A routine that pushes {@code f} has both lanes for each value of the saved C, so that {@code pop f} restores the distinction. */
final class RegisterFlow {

    /** A saved C is encoded as this value if unknown, or else as its lane plus 1. */
    private static final int NOT_SAVED = 0;

    private final Routine routine;
    private final Effect effect;
    private final Losses losses;
    private final @Nullable Holdings[] before;
    private final BitSet pending = new BitSet();
    private boolean grew;

    /** The depth at which the routine first pushes {@code f}. Only a C that is saved there is tracked. */
    private final int flagsDepth;

    private final int lanesPerNode;

    /** The saved C of the state being processed. */
    private int saved = NOT_SAVED;

    RegisterFlow(Routine routine, Effect effect, Losses losses) {
        this.routine = routine;
        this.effect = effect;
        this.losses = losses;
        flagsDepth = routine.nodes.stream()
                .filter(node -> node.step.movesFlags(Operation.PUSH))
                .mapToInt(node -> node.depth)
                .findFirst()
                .orElse(Node.UNKNOWN);
        lanesPerNode = flagsDepth == Node.UNKNOWN ? Effect.LANES : Effect.LANES * (Effect.LANES + 1);
        before = new Holdings[routine.nodes.size() * lanesPerNode];
    }

    void enter(int lane, Holdings held) {
        send(routine.start(), lane, held);
    }

    /** Runs to a fixed point, and returns whether the summary grew. */
    boolean settle() {
        for (int index = pending.nextSetBit(0); index >= 0; index = pending.nextSetBit(0)) {
            pending.clear(index);
            visit(routine.nodes.get(index));
        }
        return grew;
    }

    private void visit(Node node) {
        Transfer.Uses uses = (source, taint) -> use(node, null, source, taint);
        Holdings last = null;
        Holdings after = null;
        for (int lane = Effect.CLEAR; lane < lanesPerNode; lane++) {
            Holdings held = before[node.index * lanesPerNode + lane];
            if (held != null) {
                node.lost |= held.lost();
                after = held == last && after != null ? after : Transfer.across(node, held, uses);
                last = held;
                saved = mayChangeStack(node) ? NOT_SAVED : lane / Effect.LANES;
                leave(node, lane % Effect.LANES, after);
            }
        }
    }

    private boolean mayChangeStack(Node node) {
        return flagsDepth != Node.UNKNOWN
                && (node.step.usesStackOperand
                        || node.callees.stream()
                                .flatMap(callee -> Arrays.stream(callee.effects))
                                .flatMap(summary -> Arrays.stream(summary.exits))
                                .anyMatch(exit -> exit != null && exit.stack != Pushed.AT_ENTRY));
    }

    private void use(Node node, @Nullable Routine callee, int source, long taint) {
        for (int fresh = Taint.sources(taint) & ~effect.needs; fresh != 0; fresh &= fresh - 1) {
            effect.users[Integer.numberOfTrailingZeros(fresh)] = node;
            effect.needs |= Integer.lowestOneBit(fresh);
            grew = true;
        }
        if (Taint.isLost(taint)) {
            losses.add(routine, node, callee, source, Taint.loser(taint, routine));
        }
    }

    private void leave(Node node, int lane, Holdings held) {
        Step step = node.step;
        switch (step.flow) {
            case ON -> goOn(node, lane, held);
            case RETURN -> exit(lane, held);
            case JUMP, CALL -> jump(node, lane, held);
            case BRANCH -> {
                Operation test = step.operation;
                boolean never =
                        lane == Effect.SET ? test == Operation.BCC || test == Operation.BHI : test == Operation.BCS;
                boolean always =
                        lane == Effect.SET ? test == Operation.BCS || test == Operation.BLS : test == Operation.BCC;
                if (!never) {
                    jump(node, lane, held);
                }
                if (!always && step.goesOn()) {
                    goOn(node, lane, held);
                }
            }
            case BECOME, END -> {}
        }
    }

    private void goOn(Node node, int lane, Holdings held) {
        Step step = node.step;
        if (step.operation == Operation.SEC || step.operation == Operation.CLC) {
            fallThrough(node, step.operation == Operation.SEC ? Effect.SET : Effect.CLEAR, held);
        } else if (step.movesFlags(Operation.PUSH) && flagsDepth != Node.UNKNOWN && node.depth == flagsDepth) {
            saved = lane + 1;
            fallThrough(node, lane, held);
        } else if (step.movesFlags(Operation.POP) && node.depth == flagsDepth + 1 && saved != NOT_SAVED) {
            fallThrough(node, saved - 1, held);
        } else if ((step.writes & Cells.C) != 0 || step.has(Trait.GIVES_WAY) || step.has(Trait.DISPATCHES)) {
            fallThrough(node, Effect.CLEAR, held);
            fallThrough(node, Effect.SET, held);
        } else {
            fallThrough(node, lane, held);
        }
    }

    private void fallThrough(Node node, int lane, Holdings held) {
        if (node.next != null) {
            send(node.next, lane, held);
        } else {
            exit(lane, held);
        }
    }

    private void jump(Node node, int lane, Holdings held) {
        for (Node target : node.jumps) {
            send(target, lane, held);
        }
        if (!node.callees.isEmpty()) {
            long[] address = Pushed.whole(Taint.GOOD);
            Holdings entry = node.isCall() ? held.with(held.stack.push(address).push(address)) : held;
            node.callees.forEach(callee -> call(node, callee, lane, entry));
        }
        if (node.step.open || node.step.stray != null) {
            // Unknown code is assumed to set every register.
            comeBack(node, Effect.CLEAR, held.with(Cells.ALL, Taint.GOOD));
            comeBack(node, Effect.SET, held.with(Cells.ALL, Taint.GOOD));
        }
    }

    private void call(Node node, Routine callee, int lane, Holdings entry) {
        Effect summary = callee.effects[lane];
        Holdings given = Transfer.use(entry, summary.needs, (source, taint) -> use(node, callee, source, taint));
        for (int out = Effect.CLEAR; out < Effect.LANES; out++) {
            Holdings exit = summary.exits[out];
            if (exit != null) {
                Holdings back = Effect.apply(exit, given, Taint.lostBy(node));
                comeBack(node, out, node.isCall() ? back.with(back.stack.drop(Node.ADDRESS_BYTES)) : back);
            }
        }
    }

    private void comeBack(Node node, int lane, Holdings held) {
        if (node.isCall()) {
            fallThrough(node, lane, held);
        } else {
            exit(lane, held);
        }
    }

    private void send(Node node, int lane, Holdings held) {
        int at = node.index * lanesPerNode + (node.depth > flagsDepth ? saved : NOT_SAVED) * Effect.LANES + lane;
        Holdings joined = Holdings.join(before[at], held);
        if (joined != before[at]) {
            before[at] = joined;
            pending.set(node.index);
        }
    }

    private void exit(int lane, Holdings held) {
        // An unbalanced stack has been reported already, and must not cause errors in the caller.
        Holdings exit =
                routine.has(Trait.UNBOUNDED) && !routine.has(Trait.RECURSES) ? held.with(Pushed.AT_ENTRY) : held;
        Holdings joined = Holdings.join(effect.exits[lane], exit);
        grew |= joined != effect.exits[lane];
        effect.exits[lane] = joined;
    }
}
