package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.SyntaxNode;

/** The state shared by all directive handlers during one build. */
final class ExpansionContext {
    static final int STEPS_TO_FIND_FILE = 500;

    final ProgramBuilder program;
    final SymbolTable names;
    final SymbolTable.Builder symbols;
    final WorkBudget workBudget;
    final FileFinder files;
    final BlockRecorder blocks;
    ProblemCollector problems;
    ForwardMacros forwardMacros;
    final ExpansionBudget budget = new ExpansionBudget();
    final SectionEmitter output;
    final DeferredStatements deferred;
    /** Evaluates with the names defined so far. No address is known yet. */
    ExpressionEvaluator values;

    SymbolResolver resolver;
    Charmap charmap = new Charmap();

    /** Whether the game is complete, so that whatever is expanded belongs to its tests. */
    boolean inTests;
    /** The files whose line numbers are stored where they cannot follow an edit. */
    final Set<SourceFile> pinnedFiles = new HashSet<>();

    /** Steps to run once every source has been expanded. */
    final List<Runnable> atEnd = new ArrayList<>();

    ExpansionContext(ProgramBuilder program, FileFinder files, ProblemCollector problems, ForwardMacros forwardMacros) {
        this.forwardMacros = forwardMacros;
        this.program = program;
        this.files = files;
        this.problems = problems;
        names = program.names;
        symbols = program.symbols;
        workBudget = program.workBudget;
        blocks = new BlockRecorder(this);
        output = new SectionEmitter(program, blocks);
        deferred = new DeferredStatements(this);
        values = ExpressionEvaluator.whileExpanding(names);
        resolver = values.resolver();
    }

    /** Forgets every value and binding, as they may depend on names that the next block does not see. */
    void resetEvaluator() {
        values = ExpressionEvaluator.whileExpanding(names);
        resolver = values.resolver();
    }

    /** The value of a string literal or a string constant. */
    Expr.Text<SourceSite> text(Expr<SourceSite> expr) {
        Expr.Text<SourceSite> text = resolver.text(expr);
        if (text == null) {
            throw Problem.expected("a string in double quotes", expr.at());
        }
        workBudget.spend(expr.at(), text.value().length());
        return text;
    }

    boolean anyLine(DirectiveCall block, Predicate<SyntaxNode> wanted) {
        return block.node.flatten().anyMatch(node -> {
            workBudget.spend(block.site, 2);
            return wanted.test(node);
        });
    }

    /** A mutable copy of a frame's parameters. */
    Map<String, ExpansionFrame.Binding> parametersOf(ExpansionFrame frame, SourceSite site) {
        workBudget.spend(site, 2L * frame.parameters().size());
        return new HashMap<>(frame.parameters());
    }
}
