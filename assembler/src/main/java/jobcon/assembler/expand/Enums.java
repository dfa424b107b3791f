package jobcon.assembler.expand;

import java.util.List;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Expands {@code .enum}, in its one-line and block forms. */
final class Enums {
    /** The enum being defined. The value of its next member is {@code base + offset}. */
    private static final class Open {
        @Nullable
        Symbol name;

        @Nullable
        Expr<Site> base;

        int offset;
    }

    private final Expansion expansion;
    private Open open = new Open();

    Enums(Expansion expansion) {
        this.expansion = expansion;
    }

    void define(Call call) {
        Open outer = open;
        open = new Open();
        List<Argument<Columns>> names = call.written.arguments();
        Expr.Name<Columns> subject = call.written.subject();
        boolean block = subject == null && names.size() == 1 && names.get(0).key() == null;
        if (subject != null || block) {
            call.check(() -> {
                Expr.Name<Site> name = subject != null
                        ? call.binder.name(subject)
                        : Binder.asName(call.arguments().get(0).value());
                Symbol enumeration = new Symbol.Enumeration(name);
                expansion.names.define(enumeration);
                open.name = enumeration;
            });
        }
        add(block ? List.of() : names, call.binder);
        expansion.output.declaring(call.name(), call::expandBody);
        open = outer;
    }

    void add(List<Argument<Columns>> names, Binder binder) {
        for (Argument<Columns> name : names) {
            expansion.problems.attempt(() -> add(name, binder));
        }
    }

    private void add(Argument<Columns> argument, Binder binder) {
        Expr.Name<Columns> key = argument.key();
        if (key != null) {
            open.base = binder.expr(argument.value());
            open.offset = 0;
        }
        Expr.Name<Site> name = Binder.asName(binder.expr(key != null ? key : argument.value()));
        Expr<Site> offset = new Expr.Literal<>(name.at(), open.offset++);
        Symbol constant = new Symbol.Constant(
                name, open.base == null ? offset : new Expr.Binary<>(name.at(), "+", open.base, offset));
        if (open.name != null) {
            open.name.members().put(name.text(), constant);
        }
        expansion.names.defineIn(name.at().origin().scope().block(), constant);
    }
}
