package jobcon.assembler.model;

import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;
import jobcon.spec.isa.Size;

/** Evaluates constant expressions. Each method throws a {@link Problem} if the expression has no acceptable value. */
public interface Values {
    long of(Expr<Site> expr);

    /**
     * A value that must lie in a range.
     *
     * @param what such as "a job's id"
     */
    default int inRange(Expr<Site> expr, int least, int most, String what) {
        long value = of(expr);
        if (value < least || value > most) {
            String range = Limits.grouped(least) + " to " + Limits.grouped(most);
            throw new Problem("range", expr.at(), what + " must be " + range + ", but this is " + value);
        }
        return (int) value;
    }

    /** A value that must fit a size, as signed or as unsigned. */
    default int fitting(Expr<Site> expr, Size size) {
        long value = of(expr);
        if (value < size.min() || value > size.mask()) {
            String range = " (" + size.min() + " to " + size.mask() + ")";
            throw new Problem("range", expr.at(), value + " does not fit in a " + size.text() + range)
                    .help(
                            size == Size.BYTE && value >= Size.WORD.min() && value <= Size.WORD.mask()
                                    ? "use a word, or take one byte of it with lo() or hi()"
                                    : "if only its low bits are meant, keep those with & $"
                                            + "FF".repeat(size.bytes()));
        }
        return (int) value;
    }
}
