package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.model.Names;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;
import jobcon.assembler.syntax.Node;
import jobcon.assembler.syntax.Statement;

/** Expands {@code .if} and {@code .repeat}. */
final class Control {
    private static final Set<Directive> DECLARING =
            EnumSet.of(Directive.USE, Directive.INCLUDE, Directive.MACRO, Directive.CHARMAP, Directive.STRUCT);

    private final Expansion expansion;
    private final Skipped skipped;

    Control(Expansion expansion, Skipped skipped) {
        this.expansion = expansion;
        this.skipped = skipped;
    }

    void condition(Call call) {
        List<Node> branches = new ArrayList<>(List.of(call.node));
        branches.addAll(call.node.branches());
        expansion.unit.effort.spend(call.site, branches.size());
        Supplier<Optional<Node>> choice =
                () -> branches.stream().filter(branch -> holds(call, branch)).findFirst();
        Consumer<Optional<Node>> expand = taken -> expandBranch(call, branches, taken);
        Consumer<Problem> fail = problem -> failed(call, problem);
        if (call.frame.macro() != null && !expansion.anyLine(call, Control::declares)) {
            expansion.postponed.whenKnown(call, choice, expand, fail);
        } else {
            Postponed.now(choice, expand, fail);
        }
    }

    /** Whether a line may define something that later lines need immediately, so that its expansion cannot be deferred. */
    private static boolean declares(Node node) {
        return node.line().statement() instanceof Statement.Var
                || DECLARING.contains(node.line().tokens().directive());
    }

    private void expandBranch(Call call, List<Node> branches, Optional<Node> taken) {
        for (Node branch : branches) {
            if (taken.isPresent() && taken.get().number() == branch.number()) {
                call.expandBody(branch.body(), call.frame);
            } else {
                skipped.note(branch.body(), call.frame);
            }
        }
    }

    private boolean holds(Call call, Node branch) {
        if (!(branch.line().statement() instanceof Statement.DirectiveLine test)) {
            throw Problem.alreadyReported(call.site);
        }
        if (branch.line().is(Directive.ELSE)) {
            return true;
        }
        Call inner = call.about(branch, test, new Binder(expansion, call.frame, call.frame.origin(branch)));
        return expansion.values.of(inner.values(1, 1, "condition").get(0)) != 0;
    }

    /** Reports a condition that cannot be evaluated. No branch is expanded, so the names that they define will be missing. */
    private void failed(Call call, Problem problem) {
        expansion.problems.error(expansion.postponed.hasSourceEnded() ? problem : neededNow(problem, ".if"));
        // The library's macros define nothing that the program could miss.
        boolean libraryMacro = call.frame.macro() != null && call.site.inLibrary();
        if (!libraryMacro && expansion.anyLine(call, node -> node.number() != call.node.number() && mayDefine(node))) {
            expansion.problems.sourceIsMissing();
        }
    }

    private static boolean mayDefine(Node node) {
        return !node.line().labels().isEmpty() || !(node.line().statement() instanceof Statement.Command);
    }

    void repeat(Call call) {
        List<Expr<Site>> arguments = call.values(1, 2, "count, i");
        int count = count(arguments.get(0));
        Symbol counter = null;
        if (arguments.size() == 2) {
            Expr.Name<Site> name = Binder.asName(
                    call.written.arguments().get(1).value() instanceof Expr.Name<Columns> own
                            ? call.binder.literally(own)
                            : arguments.get(1));
            Names.refuseReserved(name);
            counter = new Symbol.Parameter(name);
            counter.setOwner(call.name());
            expansion.names.register(counter);
        }
        Frame frame = call.frame;
        for (int i = 0; i < Math.max(count, 1); i++) {
            expansion.budget.statement(call.site);
            Map<String, Frame.Binding> parameters = expansion.parametersOf(frame, call.site);
            if (counter != null) {
                parameters.put(counter.name(), Frame.Binding.of(counter, new Expr.Literal<>(counter.site(), i)));
            }
            Origin.Cause cause = new Origin.Cause(Origin.Cause.Kind.REPEAT, Integer.toString(i), call.site);
            Frame round = new Frame(frame.file(), frame.scope().inner(), cause, parameters, frame.macro());
            if (count == 0) {
                skipped.note(call.node.body(), round);
            } else {
                call.expandBody(call.node.body(), round);
            }
        }
    }

    private int count(Expr<Site> expr) {
        long count;
        try {
            count = expansion.values.of(expr);
        } catch (Problem problem) {
            throw neededNow(problem, ".repeat");
        }
        if (count < 0 || count > Limits.REPEAT_COUNT) {
            String message =
                    "a repeat count must be 0 to " + Limits.grouped(Limits.REPEAT_COUNT) + ", but this is " + count;
            throw new Problem(count < 0 ? "range" : "limit", expr.at(), message);
        }
        return (int) count;
    }

    private static Problem neededNow(Problem problem, String directive) {
        return problem.code().equals("unknown-name")
                ? problem.helpIfNone("whatever " + directive + " needs must be defined above it")
                : problem;
    }
}
