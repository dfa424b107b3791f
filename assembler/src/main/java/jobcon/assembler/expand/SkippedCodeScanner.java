package jobcon.assembler.expand;

import java.util.IdentityHashMap;
import java.util.List;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

/** Records the names in lines that are never expanded, so that they count as used and a rename finds them. */
final class SkippedCodeScanner {
    private final ExpansionContext expansion;

    /** Lines are scanned once, in the scope that first skips them. This has the segment that did, by the first line. */
    private final IdentityHashMap<SyntaxNode, Integer> scannedBy = new IdentityHashMap<>();

    /** The same, for the lines of macros that another segment has skipped too. */
    private final IdentityHashMap<SyntaxNode, Integer> shared = new IdentityHashMap<>();

    SkippedCodeScanner(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    void scan(List<SyntaxNode> body, ExpansionFrame frame) {
        if (body.isEmpty() || frame.file().isLibrary() || !isFirstToSkip(body.get(0))) {
            return;
        }
        body.stream().flatMap(SyntaxNode::flatten).forEach(node -> {
            LineOrigin origin = frame.origin(node);
            expansion.workBudget.spend(
                    origin.at(new ColumnRange(1, 1)), node.line().tokens().countWithoutCommas());
            Statement statement = node.line().statement();
            if (statement != null) {
                if (statement instanceof Statement.Command command) {
                    noteMacro(new Expr.Name<>(
                            origin.at(command.at()), command.name().text()));
                }
                statement.expressions().forEach(expr -> notePaths(expr, origin, frame));
            }
        });
    }

    private boolean isFirstToSkip(SyntaxNode first) {
        int segment = expansion.program.segments.current();
        Integer owner = scannedBy.putIfAbsent(first, segment);
        if (owner != null && owner != segment) {
            FullBuildNeeded.unless(owner < segment, "a later block has scanned the same skipped lines");
            shared.putIfAbsent(first, owner);
        }
        return owner == null;
    }

    /** Lets a block scan again what it scanned before. */
    void forget(BlockRecord block) {
        scannedBy.values().removeIf(block::owns);
    }

    /** Forgets lines that an edit has replaced. */
    void forget(List<SyntaxNode> lines) {
        lines.stream().flatMap(SyntaxNode::flatten).forEach(shared::remove);
    }

    /** False if an edit has left it to another block to scan some lines. */
    boolean hasSameOwners() {
        return shared.entrySet().stream().allMatch(entry -> entry.getValue().equals(scannedBy.get(entry.getKey())));
    }

    private void noteMacro(Expr.Name<SourceSite> name) {
        Symbol macro = expansion.names.findMacro(name);
        if (macro != null) {
            expansion.program.mentions.add(new ProgramBuilder.Mention(macro, name.at()));
        }
    }

    private void notePaths(Expr<ColumnRange> expr, LineOrigin origin, ExpansionFrame frame) {
        Expr<SourceSite> path = path(expr, origin, frame);
        if (path != null) {
            expansion.program.skipped.add(path);
        } else if (!(expr instanceof Expr.Member)) {
            expr.parts().forEach(part -> notePaths(part, origin, frame));
        }
    }

    private @Nullable Expr<SourceSite> path(Expr<ColumnRange> expr, LineOrigin origin, ExpansionFrame frame) {
        SourceSite at = origin.at(expr.at());
        if (expr instanceof Expr.Member<ColumnRange> member) {
            Expr<SourceSite> owner = path(member.owner(), origin, frame);
            Expr.Name<SourceSite> name =
                    new Expr.Name<>(origin.at(member.name().at()), member.name().text());
            return owner == null ? null : new Expr.Member<>(at, owner, name);
        }
        if (!(expr instanceof Expr.Name<ColumnRange> name)) {
            return null;
        }
        ExpansionFrame.Binding binding = frame.parameters().get(name.text());
        if (binding == null) {
            return new Expr.Name<>(at, name.text());
        }
        expansion.program.mentions.add(new ProgramBuilder.Mention(binding.parameter(), at));
        return null;
    }
}
