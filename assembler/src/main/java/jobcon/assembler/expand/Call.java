package jobcon.assembler.expand;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Node;
import jobcon.assembler.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** One invocation of a directive, with access to its bound arguments and its body. */
final class Call {
    final Node node;
    final Frame frame;
    final Binder binder;
    final Site site;
    final Statement.DirectiveLine written;
    private final Expander expander;
    private @Nullable List<Argument<Site>> arguments;

    Call(Expander expander, Node node, Frame frame, Binder binder, Statement.DirectiveLine written) {
        this.expander = expander;
        this.node = node;
        this.frame = frame;
        this.binder = binder;
        this.written = written;
        site = binder.site(written.at());
    }

    Directive directive() {
        return Objects.requireNonNull(node.line().tokens().directive());
    }

    String name() {
        return directive().text();
    }

    /** The invocation for an {@code .elif} branch of this block. */
    Call about(Node branch, Statement.DirectiveLine test, Binder branchBinder) {
        return new Call(expander, branch, frame, branchBinder, test);
    }

    /** The block name in the first argument; a placeholder if there is none. */
    Expr.Name<Site> subject() {
        Expr<Site> first = arguments().isEmpty() ? null : arguments().get(0).value();
        return first instanceof Expr.Name || first instanceof Expr.Reg
                ? Binder.asName(first)
                : new Expr.Name<>(site, name());
    }

    Symbol.@Nullable BlockName block() {
        return frame.scope().block();
    }

    List<Argument<Site>> arguments() {
        if (arguments == null) {
            arguments = binder.arguments(written.arguments());
        }
        return arguments;
    }

    /**
     * The arguments of a directive that has no options.
     *
     * @param usage an example of the arguments, for the error
     */
    List<Expr<Site>> values(int least, int most, String usage) {
        options();
        return positional(least, most, usage);
    }

    /** The arguments that are not {@code key = value}. */
    List<Expr<Site>> positional(int least, int most, String usage) {
        List<Expr<Site>> values = arguments().stream()
                .filter(argument -> argument.key() == null)
                .map(Argument::value)
                .toList();
        Supplier<String> help = () -> ("write " + name() + " " + usage).strip();
        if (values.size() < least) {
            throw new Problem(
                            "argument",
                            site,
                            name() + " needs " + (values.isEmpty() ? "an argument" : "more arguments"))
                    .help(help.get());
        }
        if (values.size() > most) {
            throw new Problem("argument", values.get(most).at(), "too many arguments for " + name()).help(help.get());
        }
        return values;
    }

    /** The {@code key = value} arguments, whose keys must be in the directive's row. */
    Map<String, Expr<Site>> allOptions() {
        return options(directive().options().toArray(String[]::new));
    }

    /** The {@code key = value} arguments, whose keys must be among these. */
    Map<String, Expr<Site>> options(String... keys) {
        Map<String, Expr<Site>> options = new HashMap<>();
        for (Argument<Site> argument : arguments()) {
            Expr.Name<Site> key = argument.key();
            if (key == null) {
                continue;
            }
            String lower = key.text().toLowerCase(Locale.ROOT);
            if (!List.of(keys).contains(lower)) {
                throw new Problem("argument", key.at(), name() + " has no option " + key.text())
                        .help(keys.length == 0 ? "compare with ==" : "its options are " + String.join(", ", keys));
            }
            if (options.put(lower, argument.value()) != null) {
                throw new Problem("duplicate", key.at(), key.text() + " is given twice");
            }
        }
        return options;
    }

    /** Checks that an argument is one of some keywords, and returns that keyword. */
    static String word(Expr<Site> expr, String... words) {
        String text = expr instanceof Expr.Name<Site> name ? name.text().toLowerCase(Locale.ROOT) : "";
        if (!List.of(words).contains(text)) {
            throw new Problem(
                    "argument",
                    expr.at(),
                    "expected " + String.join(" or ", words) + ", but found "
                            + expr.at().text());
        }
        return text;
    }

    /** Runs a check of a block's header. A failure is reported, and does not prevent expansion of the body. */
    void check(Runnable step) {
        try {
            step.run();
        } catch (Problem problem) {
            if (node.line().mistake() == null) {
                expander.report(problem);
            }
        }
    }

    /** Expands the lines up to the directive's {@code .end}. */
    void expandBody() {
        expandBody(node.body(), frame);
    }

    void expandBody(List<Node> body, Frame inner) {
        expander.expandNested(site, body, inner);
    }
}
