package jobcon.assembler.layout;

import java.util.List;
import java.util.Set;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Unit;
import jobcon.assembler.model.Values;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Evaluates the {@code .assert}, {@code .error}, {@code .warning} and {@code .print} directives. */
final class Messages {
    private Messages() {}

    static void deliver(Unit.Message message, Evaluator values, Problems problems) {
        List<Expr<Site>> arguments = message.arguments();
        Site site = message.site();
        switch (message.directive()) {
            case ".assert" -> {
                Expr<Site> condition = arguments.get(0);
                if (values.of(condition) == 0) {
                    String fallback = "this is not true: " + condition.at().text();
                    String text = join(arguments.subList(1, arguments.size()), fallback, values);
                    problems.error(new Problem("assert", site, text).help(sides(condition, values)));
                }
            }
            case ".error" -> problems.error(new Problem("user", site, join(arguments, ".error was reached", values)));
            case ".warning" ->
                problems.warning(new Problem("user", site, join(arguments, ".warning was reached", values)));
            default -> problems.note(new Problem("print", site, join(arguments, "", values)));
        }
    }

    private static String join(List<Expr<Site>> parts, String fallback, Evaluator values) {
        StringBuilder message = new StringBuilder(parts.isEmpty() ? fallback : "");
        for (Expr<Site> part : parts) {
            Expr.Text<Site> text = values.resolver().text(part);
            values.effort().spend(part.at(), text == null ? 0 : text.value().length());
            if (part instanceof Expr.Reg || part instanceof Expr.Memory) {
                message.append(part.at().text());
            } else {
                message.append(text != null ? text.plain() : Long.toString(values.of(part)));
            }
            if (message.length() > Problem.LONGEST) {
                break;
            }
        }
        return message.toString();
    }

    private static @Nullable String sides(Expr<Site> condition, Values values) {
        if (condition instanceof Expr.Binary<Site> test
                && Set.of("==", "!=", "<", "<=", ">", ">=").contains(test.operator())) {
            return "the left side is " + values.of(test.left()) + " and the right side is " + values.of(test.right());
        }
        return null;
    }
}
