package jobcon.assembler.model;

import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.OperandSize;

/** Evaluates constant expressions. Each method throws a {@link Problem} if the expression has no acceptable value. */
public interface ConstantEvaluator {
    long of(Expr<SourceSite> expr);

    /**
     * A value that must lie in a range.
     *
     * @param what such as "a job's id"
     */
    default int inRange(Expr<SourceSite> expr, int least, int most, String what) {
        long value = of(expr);
        if (value < least || value > most) {
            String range = BuildLimits.grouped(least) + " to " + BuildLimits.grouped(most);
            throw new Problem("range", expr.at(), what + " must be " + range + ", but this is " + value);
        }
        return (int) value;
    }

    /** A value that must fit a size, as signed or as unsigned. */
    default int fitting(Expr<SourceSite> expr, OperandSize size) {
        long value = of(expr);
        if (value < size.min() || value > size.mask()) {
            String range = " (" + size.min() + " to " + size.mask() + ")";
            throw new Problem("range", expr.at(), value + " does not fit in a " + size.text() + range)
                    .help(
                            size == OperandSize.BYTE
                                            && value >= OperandSize.WORD.min()
                                            && value <= OperandSize.WORD.mask()
                                    ? "use a word, or take one byte of it with lo() or hi()"
                                    : "if only its low bits are meant, keep those with & $"
                                            + "FF".repeat(size.bytes()));
        }
        return (int) value;
    }
}
