package jobcon.assembler.expand;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Node;
import jobcon.assembler.syntax.Statement;
import org.jspecify.annotations.Nullable;

/** Records the names in lines that are never expanded, so that they count as used and a rename finds them. */
final class Skipped {
    private final Expansion expansion;
    private final Set<Node> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    Skipped(Expansion expansion) {
        this.expansion = expansion;
    }

    void note(List<Node> body, Frame frame) {
        if (body.isEmpty() || frame.file().isLibrary() || !seen.add(body.get(0))) {
            return;
        }
        body.stream().flatMap(Node::flatten).forEach(node -> {
            Origin origin = frame.origin(node);
            expansion.unit.effort.spend(
                    origin.at(new Columns(1, 1)), node.line().tokens().countWithoutCommas());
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

    private void noteMacro(Expr.Name<Site> name) {
        Symbol macro = expansion.names.findMacro(name);
        if (macro != null) {
            expansion.unit.mentions.add(new Unit.Mention(macro, name.at()));
        }
    }

    private void notePaths(Expr<Columns> expr, Origin origin, Frame frame) {
        Expr<Site> path = path(expr, origin, frame);
        if (path != null) {
            expansion.unit.skipped.add(path);
        } else if (!(expr instanceof Expr.Member)) {
            expr.parts().forEach(part -> notePaths(part, origin, frame));
        }
    }

    private @Nullable Expr<Site> path(Expr<Columns> expr, Origin origin, Frame frame) {
        Site at = origin.at(expr.at());
        if (expr instanceof Expr.Member<Columns> member) {
            Expr<Site> owner = path(member.owner(), origin, frame);
            Expr.Name<Site> name =
                    new Expr.Name<>(origin.at(member.name().at()), member.name().text());
            return owner == null ? null : new Expr.Member<>(at, owner, name);
        }
        if (!(expr instanceof Expr.Name<Columns> name)) {
            return null;
        }
        Frame.Binding binding = frame.parameters().get(name.text());
        if (binding == null) {
            return new Expr.Name<>(at, name.text());
        }
        expansion.unit.mentions.add(new Unit.Mention(binding.parameter(), at));
        return null;
    }
}
