package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Names;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Expr;

/** What the directives of one build share. */
final class Expansion {
    final Unit unit;
    final Names names;
    final Problems problems;
    final FileFinder files;
    final Budget budget;
    final Output output;
    /** Knows the names defined so far, and no address. */
    final Evaluator values;

    /** What to do for each directive, by its name. */
    final Map<String, Consumer<Call>> directives = new TreeMap<>();

    final Charmap charmap = new Charmap();
    /** Steps to run once every source has been expanded. */
    final List<Runnable> atEnd = new ArrayList<>();

    Expansion(Unit unit, FileFinder files, Problems problems) {
        this.unit = unit;
        this.files = files;
        this.problems = problems;
        names = unit.names;
        budget = new Budget(problems);
        output = new Output(unit);
        values = Evaluator.whileExpanding(names);
    }

    /** The string that an expression is or names. */
    Expr.Text<Site> text(Expr<Site> expr) {
        Expr.Text<Site> text = values.resolver().text(expr);
        if (text == null) {
            throw new Problem(
                    "argument",
                    expr.at(),
                    "expected a string in double quotes, but found " + expr.at().text());
        }
        return text;
    }
}
