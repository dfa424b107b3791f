package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.SyntaxNode;

/** Expands {@code .if} and {@code .repeat}. */
final class ConditionalAssembly {
    private static final Set<Directive> DECLARING =
            EnumSet.of(Directive.USE, Directive.INCLUDE, Directive.MACRO, Directive.CHARMAP, Directive.STRUCT);

    private final ExpansionContext expansion;
    private final SkippedCodeScanner skipped;
    private final IdentityHashMap<SyntaxNode, SourceSite> branchLines = new IdentityHashMap<>();

    ConditionalAssembly(ExpansionContext expansion, SkippedCodeScanner skipped) {
        this.expansion = expansion;
        this.skipped = skipped;
    }

    void condition(DirectiveCall call) {
        List<SyntaxNode> branches = new ArrayList<>(List.of(call.node));
        branches.addAll(call.node.branches());
        expansion.workBudget.spend(call.site, branches.size());
        Supplier<Optional<SyntaxNode>> choice =
                () -> branches.stream().filter(branch -> isTaken(call, branch)).findFirst();
        Consumer<Optional<SyntaxNode>> expand = taken -> expandBranch(call, branches, taken);
        Consumer<Problem> fail = problem -> failed(call, problem);
        if (call.frame.macro() != null && !expansion.anyLine(call, ConditionalAssembly::declares)) {
            expansion.deferred.whenKnown(call, choice, expand, fail);
        } else {
            DeferredStatements.now(choice, expand, fail);
        }
    }

    /** Whether a line may define something that later lines need immediately, so that its expansion cannot be deferred. */
    private static boolean declares(SyntaxNode node) {
        return node.line().statement() instanceof Statement.Var
                || DECLARING.contains(node.line().tokens().directive());
    }

    private void expandBranch(DirectiveCall call, List<SyntaxNode> branches, Optional<SyntaxNode> taken) {
        for (SyntaxNode branch : branches) {
            boolean active = taken.isPresent() && taken.get().number() == branch.number();
            SourceSite line =
                    branchLines.computeIfAbsent(branch, node -> new SourceSite(call.frame.origin(node), 1, 0));
            expansion.program.branchesReached.add(line);
            if (active) {
                expansion.program.branchesTaken.add(line);
                call.expandBody(branch.body(), call.frame);
            } else {
                skipped.scan(branch.body(), call.frame);
            }
        }
    }

    private boolean isTaken(DirectiveCall call, SyntaxNode branch) {
        if (!(branch.line().statement() instanceof Statement.DirectiveLine test)) {
            throw Problem.alreadyReported(call.site);
        }
        if (branch.line().is(Directive.ELSE)) {
            return true;
        }
        DirectiveCall inner =
                call.forBranch(branch, test, new ExpressionBinder(expansion, call.frame, call.frame.origin(branch)));
        return expansion.values.of(inner.onlyValue("condition")) != 0;
    }

    /** Reports a condition that cannot be evaluated. No branch is expanded, so the names that they define will be missing. */
    private void failed(DirectiveCall call, Problem problem) {
        expansion.problems.error(expansion.deferred.hasSourceEnded() ? problem : neededNow(problem, ".if"));
        // The library's macros define nothing that the program could miss.
        boolean libraryMacro = call.frame.macro() != null && call.site.inLibrary();
        if (!libraryMacro && expansion.anyLine(call, node -> node.number() != call.node.number() && mayDefine(node))) {
            expansion.problems.sourceIsMissing();
        }
    }

    private static boolean mayDefine(SyntaxNode node) {
        return !node.line().labels().isEmpty() || !(node.line().statement() instanceof Statement.Command);
    }

    void repeat(DirectiveCall call) {
        List<Expr<SourceSite>> arguments = call.values(1, 2, "count, i");
        int count = count(arguments.get(0));
        Symbol counter = null;
        if (arguments.size() == 2) {
            Expr.Name<SourceSite> name = ExpressionBinder.asName(
                    call.written.arguments().get(1).value() instanceof Expr.Name<ColumnRange> own
                            ? call.binder.withoutSubstitution(own)
                            : arguments.get(1));
            SymbolTable.refuseReserved(name);
            counter = new Symbol.Parameter(name);
            counter.setOwner(call.name());
            expansion.symbols.register(counter);
        }
        ExpansionFrame frame = call.frame;
        for (int i = 0; i < Math.max(count, 1); i++) {
            expansion.budget.statement(call.site);
            Map<String, ExpansionFrame.Binding> parameters = expansion.parametersOf(frame, call.site);
            if (counter != null) {
                parameters.put(
                        counter.name(), ExpansionFrame.Binding.of(counter, new Expr.Literal<>(counter.site(), i)));
            }
            LineOrigin.Cause cause = new LineOrigin.Cause(LineOrigin.Cause.Kind.REPEAT, Integer.toString(i), call.site);
            ExpansionFrame round =
                    new ExpansionFrame(frame.file(), frame.scope().inner(), cause, parameters, frame.macro());
            if (count == 0) {
                skipped.scan(call.node.body(), round);
            } else {
                call.expandBody(call.node.body(), round);
            }
        }
    }

    private int count(Expr<SourceSite> expr) {
        long count;
        try {
            count = expansion.values.of(expr);
        } catch (Problem problem) {
            throw neededNow(problem, ".repeat");
        }
        if (count < 0 || count > BuildLimits.REPEAT_COUNT) {
            String message = "a repeat count must be 0 to " + BuildLimits.grouped(BuildLimits.REPEAT_COUNT)
                    + ", but this is " + count;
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
