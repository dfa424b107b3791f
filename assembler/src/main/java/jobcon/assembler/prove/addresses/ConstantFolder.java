package jobcon.assembler.prove.addresses;

import static jobcon.assembler.prove.addresses.ValueAlgebra.NOT_KNOWN;

import jobcon.assembler.prove.cfg.BranchPruner;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;

/** Constant folding of results, flags and branch conditions, which prunes infeasible paths. */
final class ConstantFolder {
    private static final int EVERY_FLAG = CpuFlag.N.bit() | CpuFlag.Z.bit() | CpuFlag.V.bit() | CpuFlag.C.bit();

    private ConstantFolder() {}

    /** Returns an operation's result and sets its flags, unless an operand is {@link ValueAlgebra#NOT_KNOWN}. */
    static int fold(Operation operation, OperandSize size, int first, int second, AbstractState state) {
        if (first == NOT_KNOWN || second == NOT_KNOWN) {
            return NOT_KNOWN;
        }
        int left = first & size.mask();
        int right = second & size.mask();
        int shift = Math.min(right, Short.SIZE);
        int wide = switch (operation) {
            case ADD, INC -> left + right;
            case SUB, CMP, DEC -> left - right;
            case AND, TEST_BITS -> left & right;
            case OR -> left | right;
            case XOR -> left ^ right;
            case MUL -> left * right;
            case SHL -> left << shift;
            case SHR -> left >> shift;
            default -> left;
        };
        int result = wide & size.mask();
        int sign = -size.min();
        state.setFlag(CpuFlag.Z, result == 0);
        state.setFlag(CpuFlag.N, result >= sign);
        if (operation == Operation.ADD || operation == Operation.SUB || operation == Operation.CMP) {
            int sameSigns = operation == Operation.ADD ? ~(left ^ right) : left ^ right;
            state.setFlag(CpuFlag.C, wide != result);
            state.setFlag(CpuFlag.V, (sameSigns & (left ^ result) & sign) != 0);
        }
        return result;
    }

    /** Returns whether a branch can have the given outcome, and if so records what that implies about the flags. */
    static boolean assume(Operation branch, boolean taken, AbstractState state) {
        int values = flagValues(branch, taken, state);
        // Learn only C, in which procs return results. Each further flag would double the paths.
        int withCarry = values & BranchPruner.taken(Operation.BCS);
        if (withCarry == 0 || withCarry == values) {
            state.setFlag(CpuFlag.C, withCarry == values);
        }
        return values != 0;
    }

    static boolean isPossible(Operation branch, boolean taken, AbstractState state) {
        return flagValues(branch, taken, state) != 0;
    }

    /** The values of the flags that give an outcome and agree with the state, as a set like {@link BranchPruner}'s. */
    private static int flagValues(Operation branch, boolean taken, AbstractState state) {
        // Each unknown flag doubles the set, by adding its bit to every value.
        int values = 1 << state.setFlags;
        for (int unknown = EVERY_FLAG & ~state.knownFlags; unknown != 0; unknown &= unknown - 1) {
            values |= values << (unknown & -unknown);
        }
        return values & (taken ? BranchPruner.taken(branch) : ~BranchPruner.taken(branch));
    }
}
