package jobcon.ide.service.playtest.search;

import java.util.Set;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.SyntaxError;
import jobcon.ide.service.debug.expression.SymbolLookup;
import jobcon.ide.service.debug.expression.WatchExpression;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.EvaluationContext;
import jobcon.vm.debug.model.ExpressionException;

/** A condition on memory that the search tries to reach, with a branch distance that says how near a state is. */
public final class Goal {
    private static final Set<String> ORDERINGS = Set.of("==", "<", "<=", ">", ">=");
    /** The distance of a part that has no value, such as a field of a job that does not exist. */
    private static final long FAR = 1L << 32;

    private final WatchExpression condition;
    private final Distance distance;

    private interface Distance {
        long of(EvaluationContext context) throws ExpressionException;
    }

    private record Source(String text, DebugInfo info) {
        WatchExpression compile(ColumnRange range) throws ExpressionException {
            String part = text.substring(range.start() - 1, range.start() - 1 + range.length());
            return WatchExpression.parseOutsideJobs(part, info, SymbolLookup.of(info));
        }
    }

    public Goal(String text, DebugInfo info) throws ExpressionException {
        condition = WatchExpression.parseOutsideJobs(text, info, SymbolLookup.of(info));
        distance = distanceOrFlat(new Source(text, info));
    }

    public boolean holds(Machine machine) {
        try {
            return condition.holds(EvaluationContext.running(machine));
        } catch (ExpressionException noValue) {
            return false;
        }
    }

    long distance(Machine machine) {
        try {
            return distance.of(EvaluationContext.running(machine));
        } catch (ExpressionException noValue) {
            return FAR;
        }
    }

    /** A condition whose parts do not compile on their own gives no guidance. */
    private static Distance distanceOrFlat(Source source) {
        try {
            return distance(LineParser.parseExpression(source.text()), source);
        } catch (ExpressionException | SyntaxError inseparable) {
            return context -> 1;
        }
    }

    private static Distance distance(Expr<ColumnRange> expr, Source source) throws ExpressionException {
        if (expr instanceof Expr.Binary<ColumnRange> both && Set.of("&&", "||").contains(both.operator())) {
            Distance left = distance(both.left(), source);
            Distance right = distance(both.right(), source);
            return both.operator().equals("&&")
                    ? context -> left.of(context) + right.of(context)
                    : context -> Math.min(left.of(context), right.of(context));
        }
        WatchExpression whole = source.compile(expr.at());
        if (expr instanceof Expr.Binary<ColumnRange> comparison && ORDERINGS.contains(comparison.operator())) {
            WatchExpression left = source.compile(comparison.left().at());
            WatchExpression right = source.compile(comparison.right().at());
            return context -> whole.holds(context)
                    ? 0
                    : 1
                            + Math.abs((long) left.evaluate(context).number()
                                    - right.evaluate(context).number());
        }
        return context -> whole.holds(context) ? 0 : 1;
    }
}
