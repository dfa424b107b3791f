package jobcon.assembler.expand;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;

/** Instantiates the expressions of one line: gives each node its site, and substitutes macro arguments for parameters. */
final class Binder {
    private final Expansion expansion;
    private final Frame frame;
    private final Origin origin;

    Binder(Expansion expansion, Frame frame, Origin origin) {
        this.expansion = expansion;
        this.frame = frame;
        this.origin = origin;
    }

    /** Reads an expression as a name being defined. A register is returned as a name, which only a field may have. */
    static Expr.Name<Site> asName(Expr<Site> expr) {
        if (expr instanceof Expr.Name<Site> name) {
            return name;
        }
        if (expr instanceof Expr.Reg<Site> reg) {
            return new Expr.Name<>(reg.at(), reg.at().text());
        }
        throw new Problem(
                "argument", expr.at(), "expected a name, but found " + expr.at().text());
    }

    Site site(Columns columns) {
        return origin.at(columns);
    }

    /** Binds a name without substitution, even if a parameter has the same name. */
    Expr.Name<Site> literally(Expr.Name<Columns> name) {
        return new Expr.Name<>(site(name.at()), name.text());
    }

    /** Binds a name that is being defined, which a macro argument may supply. */
    Expr.Name<Site> name(Expr.Name<Columns> name) {
        return asName(expr(name));
    }

    Expr<Site> expr(Expr<Columns> expr) {
        return bind(expr, 1);
    }

    List<Expr<Site>> exprs(List<Expr<Columns>> exprs) {
        return exprs.stream().map(this::expr).toList();
    }

    List<Argument<Site>> arguments(List<Argument<Columns>> arguments) {
        List<Argument<Site>> bound = new ArrayList<>(arguments.size());
        for (Argument<Columns> argument : arguments) {
            Expr.Name<Columns> key = argument.key();
            bound.add(new Argument<>(key == null ? null : literally(key), expr(argument.value())));
        }
        return bound;
    }

    private Expr<Site> bind(Expr<Columns> expr, int depth) {
        Site at = site(expr.at());
        expansion.budget.tokens(at, Budget.tokensOf(expr));
        int inner = depth + 1;
        if (expr instanceof Expr.Name<Columns> name) {
            return substitute(new Expr.Name<>(at, name.text()), depth);
        } else if (expr instanceof Expr.Literal<Columns> literal) {
            return new Expr.Literal<>(at, literal.value());
        } else if (expr instanceof Expr.Reg<Columns> reg) {
            return new Expr.Reg<>(at, reg.register());
        } else if (expr instanceof Expr.Memory<Columns> memory) {
            return new Expr.Memory<>(at, bind(memory.address(), inner), memory.steps());
        } else if (expr instanceof Expr.Member<Columns> member) {
            return new Expr.Member<>(at, bind(member.owner(), inner), literally(member.name()));
        } else if (expr instanceof Expr.Binary<Columns> binary) {
            return new Expr.Binary<>(at, binary.operator(), bind(binary.left(), inner), bind(binary.right(), inner));
        } else if (expr instanceof Expr.Unary<Columns> unary) {
            return new Expr.Unary<>(at, unary.operator(), bind(unary.operand(), inner));
        } else if (expr instanceof Expr.Text<Columns> text) {
            Expr.Text<Site> bound = new Expr.Text<>(at, text.value(), text.character());
            return text.character() ? expansion.charmap.code(text.value().codePointAt(0), at) : bound;
        }
        List<Expr<Site>> parts =
                expr.parts().stream().map(part -> bind(part, inner)).toList();
        return expr instanceof Expr.Call<Columns> call
                ? new Expr.Call<>(at, call.function(), parts)
                : new Expr.Choice<>(at, parts.get(0), parts.get(1), parts.get(2));
    }

    private Expr<Site> substitute(Expr.Name<Site> name, int depth) {
        Frame.Binding binding = frame.parameters().get(name.text());
        if (binding == null) {
            return name;
        }
        if (depth - 1 + binding.depth() > Limits.EXPRESSION_DEPTH) {
            throw expansion.budget.stop(name.at(), Limits.TOO_DEEP);
        }
        expansion.budget.tokens(name.at(), binding.tokens() - 1);
        expansion.unit.mentions.add(new Unit.Mention(binding.parameter(), name.at()));
        return binding.value();
    }
}
