package jobcon.assembler.expand;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.model.Content;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.isa.Size;

/** Expands the directives that emit data in place, and {@code .charmap}. */
final class DataDirectives {
    private final Expansion expansion;

    DataDirectives(Expansion expansion) {
        this.expansion = expansion;
    }

    void numbers(Call call, Size size, String usage) {
        boolean table = call.directive() == Directive.TABLE;
        List<Expr<Site>> values = new ArrayList<>();
        // The label keeps its data even if a character has no code, so that its uses give no more errors.
        expansion.output.data(new Item.Data(call.site, size, table, new Content.Numbers(size, values)));
        for (Expr<Site> value : call.values(1, Integer.MAX_VALUE, usage)) {
            Expr.Text<Site> text = table ? null : expansion.values.resolver().text(value);
            if (text == null) {
                values.add(value);
            } else {
                expansion.budget.tokens(call.site, value instanceof Expr.Text ? 0 : Budget.tokensOf(text));
                values.addAll(expansion.charmap.codes(text));
            }
        }
    }

    void fill(Call call) {
        List<Expr<Site>> values = call.values(1, 2, "count, value");
        bytes(call, new Content.Fill(values.get(0), filler(call, values)));
    }

    void align(Call call) {
        List<Expr<Site>> values = call.values(1, 2, "256");
        expansion.output.align(new Item.Align(call.site, values.get(0), filler(call, values)));
    }

    private static Expr<Site> filler(Call call, List<Expr<Site>> values) {
        return values.size() > 1 ? values.get(1) : new Expr.Literal<>(call.site, 0);
    }

    void incbin(Call call) {
        ByteBuffer part = ByteBuffer.allocate(0);
        try {
            List<Expr<Site>> values = call.values(1, 3, "\"file\", offset, length");
            expansion.unit.effort.spend(call.site, Expansion.STEPS_TO_FIND_FILE);
            ByteBuffer file = expansion
                    .files
                    .find(expansion.text(values.get(0)), BoundedFile.LIMIT)
                    .bytes();
            int offset = values.size() > 1 ? expansion.values.inRange(values.get(1), 0, file.limit(), "the offset") : 0;
            int rest = file.limit() - offset;
            part = file.slice(
                    offset, values.size() > 2 ? expansion.values.inRange(values.get(2), 0, rest, "the length") : rest);
        } catch (Problem problem) {
            expansion.problems.error(problem);
        }
        bytes(call, new Content.Known(part));
    }

    private void bytes(Call call, Content content) {
        expansion.output.data(new Item.Data(call.site, Size.BYTE, false, content));
    }

    void charmap(Call call) {
        List<Argument<Columns>> written = call.written.arguments();
        if (written.isEmpty()) {
            expansion.charmap.reset(call.site);
        } else if (written.size() == 2 && written.get(0).value() instanceof Expr.Text<Columns> text) {
            // Normal binding would replace a character literal with its previous code.
            Expr.Text<Site> characters = new Expr.Text<>(call.binder.site(text.at()), text.value(), false);
            expansion.budget.tokens(call.site, Budget.tokensOf(text));
            expansion.charmap.map(
                    characters, code(call, call.binder.expr(written.get(1).value())));
        } else {
            List<Expr<Site>> values = call.values(2, 2, "\"characters\", first_code");
            expansion.charmap.map(expansion.text(values.get(0)), code(call, values.get(1)));
        }
    }

    /** Wraps the first code in a hidden constant, so that a charmap defined in terms of another does not deepen the expression. */
    private Expr<Site> code(Call call, Expr<Site> first) {
        Site at = first.at();
        Origin origin = at.origin();
        Origin own = new Origin(
                origin.file(), origin.line(), origin.code(), origin.scope().inner(), origin.cause());
        Expr.Name<Site> name = new Expr.Name<>(new Site(own, at.column(), at.length()), "@" + call.name());
        expansion.names.defineHidden(new Symbol.Constant(name, first));
        return name;
    }
}
