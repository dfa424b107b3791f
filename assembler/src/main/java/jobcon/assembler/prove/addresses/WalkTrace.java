package jobcon.assembler.prove.addresses;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jobcon.assembler.prove.addresses.AbstractValue.Address;
import jobcon.assembler.prove.addresses.AbstractValue.Constant;
import jobcon.assembler.prove.addresses.AbstractValue.Job;
import jobcon.assembler.prove.addresses.AbstractValue.Pair;
import jobcon.assembler.prove.addresses.AbstractValue.Replaced;
import jobcon.assembler.prove.addresses.AbstractValue.Unknown;
import jobcon.assembler.prove.callgraph.Routine;

/**
 * A verifying trace: all that the analysis of one routine for one entry state has read, other than the routine's own
 * code. If the code is unchanged in a later build and each of these reads gives the same answer, so would the analysis.
 */
final class WalkTrace {
    /** A fact about the whole program. */
    interface Input {
        boolean holdsIn(OperandEvaluator operands, JobPointerCheck jobPointers);
    }

    record Call(Routine callee, AbstractState entry, List<AbstractState> exits) {}

    final AbstractState entry;
    final List<Input> inputs = new ArrayList<>(0);

    /** In the order in which they were made. */
    final List<Call> calls = new ArrayList<>(0);

    List<AbstractState> exits = List.of();

    /** The steps charged to the budgets of {@link ValueAnalysis} and {@link OffByOneCheck}, without those of callees. */
    int steps;

    int loopSteps;

    /** False if the analysis raised a candidate, had a side effect, or read something that is not recorded. */
    boolean repeatable = true;

    WalkTrace(AbstractState entry) {
        this.entry = entry;
    }

    static boolean match(List<AbstractState> one, List<AbstractState> other) {
        boolean all = one.size() == other.size();
        for (int i = 0; all && i < one.size(); i++) {
            all = match(one.get(i), other.get(i));
        }
        return all;
    }

    /**
     * Whether two entry or exit states, which have no pushes, mean the same outside their routine. Unlike {@code equals},
     * this compares every detail of an extent, and does not compare instruction ids.
     */
    static boolean match(AbstractState one, AbstractState other) {
        return one.knownFlags == other.knownFlags
                && one.setFlags == other.setFlags
                && match(one.d, other.d)
                && match(one.x, other.x)
                && match(one.y, other.y)
                && match(one.kind, other.kind);
    }

    private static boolean match(AbstractValue one, AbstractValue other) {
        if (one instanceof Pair left) {
            return other instanceof Pair right && match(left.high(), right.high()) && match(left.low(), right.low());
        }
        if (one.origin() != other.origin() && !(isInstruction(one.origin()) && isInstruction(other.origin()))) {
            return false;
        }
        if (one instanceof Unknown left) {
            return other instanceof Unknown right && left.category() == right.category();
        } else if (one instanceof Constant left) {
            return other instanceof Constant right && left.value() == right.value();
        } else if (one instanceof Address left) {
            return other instanceof Address right
                    && left.offset() == right.offset()
                    && OperandReferences.match(left.extent(), right.extent());
        } else if (one instanceof Job left) {
            return other instanceof Job right
                    && left.part() == right.part()
                    && left.source() == right.source()
                    && Objects.equals(left.kinds(), right.kinds());
        }
        return one instanceof Replaced left
                && other instanceof Replaced right
                && left.by() == right.by()
                && match(left.was(), right.was())
                && match(left.plain(), right.plain());
    }

    private static boolean isInstruction(int origin) {
        return origin >= 0 && origin != AbstractValue.HERE;
    }
}
