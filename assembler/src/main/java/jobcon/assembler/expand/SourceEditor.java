package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.LocalScope;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;

/** Takes one edit of a source file into a finished expansion, and marks the blocks that must be expanded again. */
final class SourceEditor {
    /** Each changed definition takes a search of the whole program, so a build from nothing is quicker for more. */
    private static final int MOST_CHANGES = 64;

    private final ExpansionContext expansion;
    private final MacroExpander macros;
    private final ParsedFile earlier;
    private final ParsedFile later;

    /** What the file defines at its top level, by the first line in the earlier version. */
    private final Map<Integer, BlockRecord> blocks = new HashMap<>();

    private final Map<Integer, Symbol> symbols = new HashMap<>();
    private final Set<BlockRecord> affected = new HashSet<>();

    /** Run only when the whole edit is known to be possible. */
    private final List<Runnable> changes = new ArrayList<>();

    SourceEditor(ExpansionContext expansion, MacroExpander macros, ParsedFile earlier, ParsedFile later) {
        this.expansion = expansion;
        this.macros = macros;
        this.earlier = earlier;
        this.later = later;
    }

    /** @throws FullBuildNeeded having changed nothing, if the edit may affect anything but the code of some blocks */
    void apply() {
        SourceFile file = earlier.frame().file();
        FullBuildNeeded.unless(!expansion.pinnedFiles.contains(file), "a macro or a repeat makes a test");
        expansion.program.segments.enterLast();
        findDefinitions(file);
        Set<Integer> editable = new HashSet<>(blocks.keySet());
        editable.addAll(symbols.keySet());
        FileDiff diff = new FileDiff(file.lines().size(), earlier.nodes(), later.nodes(), editable);
        FullBuildNeeded.unless(
                diff.matches.stream().filter(FileDiff.Match::edited).count() <= MOST_CHANGES, "much has changed");
        diff.matches.forEach(this::plan);
        FullBuildNeeded.unless(
                affected.stream().allMatch(record -> record.selfContained), "the block has effects outside it");

        file.supersede(new SourceFile.Successor(later.frame().file(), diff.lines));
        changes.forEach(Runnable::run);
        affected.forEach(record -> record.dirty = true);
    }

    private void findDefinitions(SourceFile file) {
        for (BlockRecord record : expansion.blocks.records()) {
            if (record.header.file().equals(file) && record.frame.isTopLevel()) {
                blocks.put(record.header.line(), record);
            }
        }
        // Only the file's own top-level lines have its scope.
        LocalScope scope = earlier.frame().scope();
        for (Symbol symbol : expansion.names.defined()) {
            if ((symbol instanceof Symbol.Constant || symbol instanceof Symbol.Macro)
                    && symbol.site().origin().scope().equals(scope)
                    && scope.block() == null) {
                symbols.put(symbol.site().origin().line(), symbol);
            }
        }
    }

    private void plan(FileDiff.Match match) {
        BlockRecord block = blocks.get(match.earlier().number());
        Symbol symbol = symbols.get(match.earlier().number());
        if (block != null) {
            planBlock(block, match);
        } else if (match.edited()
                && symbol instanceof Symbol.Constant constant
                && match.later().line().statement() instanceof Statement.Constant written) {
            planConstant(constant, written.value());
        } else if (match.edited()
                && symbol instanceof Symbol.Macro macro
                && match.later().line().is(Directive.MACRO)) {
            affected.addAll(macros.callersOf(macro));
            changes.add(() -> macros.redefine(macro, match.later(), later.frame()));
        } else {
            FullBuildNeeded.unless(!match.edited(), "a line outside the blocks has changed");
        }
    }

    /** A test is expanded again even if it has only moved, because its first and last lines are recorded. */
    private void planBlock(BlockRecord record, FileDiff.Match match) {
        boolean test = record.block.kind == Symbol.BlockSymbol.Kind.TEST;
        FullBuildNeeded.unless(
                !test || !match.edited() || earlier.frame().scope().inTests(),
                "the game has noted the names in this test");
        if (test || match.edited()) {
            affected.add(record);
            changes.add(() -> {
                record.node = match.later();
                record.frame = later.frame();
            });
        }
    }

    private void planConstant(Symbol.Constant constant, Expr<ColumnRange> written) {
        FullBuildNeeded.unless(!hasCharacter(written), "the constant depends on the charmap");
        affected.addAll(ConstantDependents.of(constant, expansion));
        Expr<SourceSite> value =
                new ExpressionBinder(expansion, later.frame(), constant.site().origin()).expr(written);
        changes.add(() -> expansion.program.redefine(constant, value));
    }

    private static boolean hasCharacter(Expr<ColumnRange> expr) {
        return (expr instanceof Expr.Text<ColumnRange> text && text.character())
                || expr.parts().stream().anyMatch(SourceEditor::hasCharacter);
    }
}
