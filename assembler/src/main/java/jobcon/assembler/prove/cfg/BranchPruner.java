package jobcon.assembler.prove.cfg;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.spec.isa.CpuFlag;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;

/**
 * Prunes branches whose outcome the flags decide, as after {@code sec} or after a branch on the opposite condition. The
 * state at an instruction is a 16-bit set of the possible values of the four flags.
 */
public final class BranchPruner {
    private static final CpuFlag[] FLAGS = CpuFlag.values();
    private static final int VALUES = 1 << FLAGS.length;
    private static final int ANY = (1 << VALUES) - 1;
    private static final int N = whereSet(CpuFlag.N);
    private static final int Z = whereSet(CpuFlag.Z);
    private static final int V = whereSet(CpuFlag.V);
    private static final int C = whereSet(CpuFlag.C);

    private static final int[] WHERE_SET = {N, Z, V, C};

    private final int[] before;
    private final Deque<CfgInstruction> pending = new ArrayDeque<>();

    private BranchPruner(int steps) {
        before = new int[steps];
    }

    /** Removes the infeasible edges of branches. */
    static void pruneBranches(ControlFlowGraph code) {
        BranchPruner flags = new BranchPruner(code.instructions.size());
        for (CfgInstruction step : code.instructions) {
            if (step.startsBlock) {
                flags.reach(step, ANY);
            }
        }
        while (!flags.pending.isEmpty()) {
            flags.follow(flags.pending.pop());
        }
        for (CfgInstruction step : code.instructions) {
            int known = flags.before[step.id];
            if (step.flow == Flow.BRANCH && known != 0) {
                step.alwaysBranches = (known & ~taken(step.operation)) == 0;
                step.targets = (known & taken(step.operation)) == 0 ? List.of() : step.targets;
            }
        }
    }

    private void follow(CfgInstruction step) {
        int known = before[step.id];
        boolean branches = step.flow == Flow.BRANCH;
        int jumping = branches ? known & taken(step.operation) : step.flow == Flow.JUMP ? known : ANY;
        for (int i = 0; i < step.targets.size(); i++) {
            reach(step.targets.get(i), jumping);
        }
        if (step.next != null && step.fallsThrough()) {
            reach(step.next, branches ? known & ~jumping : after(step, known));
        }
    }

    private void reach(CfgInstruction step, int known) {
        if ((known & ~before[step.id]) != 0) {
            before[step.id] |= known;
            pending.push(step);
        }
    }

    private static int after(CfgInstruction step, int known) {
        if (step.flow == Flow.CALL || step.losesRegisters()) {
            return ANY;
        }
        int values = known;
        for (int cell = 0; (step.writes & RegisterCells.FLAGS) != 0 && cell < FLAGS.length; cell++) {
            if ((step.writes & (1 << (RegisterCells.FIRST_FLAG + cell))) != 0) {
                CpuFlag flag = FLAGS[cell];
                int set = WHERE_SET[cell];
                values |= (values & set) >>> flag.bit() | (values & ~set) << flag.bit();
            }
        }
        return values & result(step);
    }

    /** The flag values that an instruction can produce, whatever its inputs. */
    private static int result(CfgInstruction step) {
        List<Operand> operands = step.instruction.operands();
        int constant = operands.size() == 2 && operands.get(1) instanceof Operand.Value value ? value.value() : -1;
        boolean same = operands.size() == 2
                && operands.get(0) instanceof Operand.Reg reg
                && step.isRegister(1, reg.register());
        boolean positive = constant >= 0 && constant <= step.instruction.size().mask() >> 1;
        int anyResult = ~(N & Z);
        int zero = Z & ~N;
        return switch (step.operation) {
            case SEC -> C;
            case CLC -> ~C;
            case MOV -> constant >= 0 && (step.writes & RegisterCells.FLAGS) != 0 ? 1 << (constant % VALUES) : ANY;
            case SUB, CMP -> same ? zero & ~V & ~C : constant == 0 ? anyResult & ~V & ~C : anyResult;
            case XOR -> same ? zero : anyResult;
            case AND, TEST_BITS -> constant == 0 ? zero : positive ? ~N : anyResult;
            case OR -> constant <= 0 ? anyResult : positive ? ~Z : N & ~Z;
            case SHR -> constant > 0 ? ~N : anyResult;
            case ADD, ADC, SBC, NEG, INC, DEC, NOT, TEST -> anyResult;
            default -> ANY;
        };
    }

    public static int taken(Operation branch) {
        return switch (branch) {
            case BEQ -> Z;
            case BNE -> ~Z;
            case BCS -> C;
            case BCC -> ~C;
            case BHI -> ~(C | Z);
            case BLS -> C | Z;
            case BLT -> N ^ V;
            case BGE -> ~(N ^ V);
            case BGT -> ~(Z | (N ^ V));
            case BLE -> Z | (N ^ V);
            case BMI -> N;
            case BPL -> ~N;
            case BVS -> V;
            case BVC -> ~V;
            default -> throw new IllegalArgumentException(branch + " is no branch");
        };
    }

    private static int whereSet(CpuFlag flag) {
        int set = 0;
        for (int value = 0; value < VALUES; value++) {
            set |= (value & flag.bit()) == 0 ? 0 : 1 << value;
        }
        return set;
    }
}
