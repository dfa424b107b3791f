package jobcon.vm.jit;

import java.util.EnumSet;
import java.util.Set;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** Finds the flags that need computing. All flags are live wherever a region may exit, since the machine's state shows them. */
final class FlagLiveness {
    private FlagLiveness() {}

    /** The flags that an instruction sets, less those that the code after it overwrites unseen. */
    static Set<CpuFlag> needed(FlowNode node) {
        Set<CpuFlag> needed = EnumSet.noneOf(CpuFlag.class);
        Set<CpuFlag> undecided = node.operation().flagsSet();
        for (FlowNode at = successor(node); at != null && !undecided.isEmpty(); at = successor(at)) {
            for (CpuFlag flag : at.operation().flagsRead()) {
                if (undecided.remove(flag)) {
                    needed.add(flag);
                }
            }
            undecided.removeAll(at.operation().flagsSet());
        }
        needed.addAll(undecided);
        return needed;
    }

    /** The next instruction, if the region cannot exit before that has set its flags. */
    private static @Nullable FlowNode successor(FlowNode node) {
        FlowNode next = node.next;
        return next == null || next.index <= node.index || mayExit(next) ? null : next;
    }

    private static boolean mayExit(FlowNode node) {
        Operation operation = node.operation();
        return switch (operation) {
            case PUSH, POP, DIV, MOD -> true;
            default ->
                node.guard != null
                        || operation.group() == Operation.Group.BRANCH
                        || operation.group() == Operation.Group.FLOW
                        || OperandEmitter.needsCheck(node.instruction());
        };
    }
}
