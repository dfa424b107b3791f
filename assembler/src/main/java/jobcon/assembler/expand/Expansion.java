package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Names;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Node;

/** The state shared by all directive handlers during one build. */
final class Expansion {
    static final int STEPS_TO_FIND_FILE = 500;

    final Unit unit;
    final Names names;
    final Problems problems;
    final FileFinder files;
    final Budget budget;
    final Output output;
    final Postponed postponed;
    /** Evaluates with the names defined so far. No address is known yet. */
    final Evaluator values;

    final Charmap charmap = new Charmap();
    /** Steps to run once every source has been expanded. */
    final List<Runnable> atEnd = new ArrayList<>();

    Expansion(Unit unit, FileFinder files, Problems problems) {
        this.unit = unit;
        this.files = files;
        this.problems = problems;
        names = unit.names;
        budget = new Budget();
        output = new Output(unit);
        postponed = new Postponed(this);
        values = Evaluator.whileExpanding(names);
    }

    /** The value of a string literal or a string constant. */
    Expr.Text<Site> text(Expr<Site> expr) {
        Expr.Text<Site> text = values.resolver().text(expr);
        if (text == null) {
            throw new Problem(
                    "argument",
                    expr.at(),
                    "expected a string in double quotes, but found " + expr.at().text());
        }
        unit.effort.spend(expr.at(), text.value().length());
        return text;
    }

    /** Whether the header or any line of a block matches a predicate. */
    boolean anyLine(Call block, Predicate<Node> wanted) {
        return block.node.flatten().anyMatch(node -> {
            unit.effort.spend(block.site, 2);
            return wanted.test(node);
        });
    }

    /** A mutable copy of a frame's parameters. */
    Map<String, Frame.Binding> parametersOf(Frame frame, Site site) {
        unit.effort.spend(site, 2L * frame.parameters().size());
        return new HashMap<>(frame.parameters());
    }
}
