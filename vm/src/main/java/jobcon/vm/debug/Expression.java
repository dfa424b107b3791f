package jobcon.vm.debug;

import java.util.Optional;
import jobcon.spec.debuginfo.DebugInfo;

/** A condition or a watch, in the assembler's notation. */
public final class Expression {
    /** It also bounds how deeply an expression can nest. */
    private static final int MAX_LENGTH = 200;

    private final Term term;

    private Expression(Term term) {
        this.term = term;
    }

    public static Expression parse(String text, DebugInfo debugInfo, Names names) throws ExpressionException {
        if (text.length() > MAX_LENGTH) {
            throw new ExpressionException("an expression has at most " + MAX_LENGTH + " characters", MAX_LENGTH + 1);
        }
        return new Expression(new ExpressionParser(Token.split(text), new Scope(debugInfo, names)).parse());
    }

    /** @param slot the job that {@code me} and {@code spr} mean; with {@code Slots.NONE}, the running one */
    public Value evaluate(DebugView view, int slot) throws ExpressionException {
        Datum datum = term.of(Subject.of(view, slot));
        if (datum.number() != (int) datum.number()) {
            throw new ExpressionException(datum.number() + " does not fit in 32 bits", 1);
        }
        return new Value((int) datum.number(), Optional.ofNullable(datum.location()));
    }

    boolean holds(Subject subject) throws ExpressionException {
        return Operators.holds(term, subject);
    }
}
