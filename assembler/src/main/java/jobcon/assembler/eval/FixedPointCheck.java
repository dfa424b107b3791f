package jobcon.assembler.eval;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * Warns of {@code *} and {@code /} between two 8.8 values, which work on the plain integers and so are off by a factor
 * of 256. An expression that corrects for this itself, as {@code m * n / 256} does, gets no warning.
 */
public final class FixedPointCheck {
    private static final int FRACTION_BITS = 8;
    private static final int ONE = 1 << FRACTION_BITS;
    private static final Scale INTEGER = new Scale(0, null);
    private static final Scale FIXED_POINT = new Scale(1, null);

    /**
     * The fixed-point scaling of an expression.
     *
     * @param power the value is a real number times 256 to this power
     * @param product a product of 8.8 values in it that has not been scaled back
     */
    private record Scale(int power, @Nullable SourceSite product) {
        Scale shifted(int by) {
            int shifted = Math.max(0, power + by);
            return new Scale(shifted, shifted > 1 ? product : null);
        }
    }

    private final ExpressionEvaluator values;
    private final ProblemCollector problems;
    private final Map<Symbol, Scale> constants = new HashMap<>();

    /** The constants whose check gave a warning or read something volatile. */
    private final Set<Symbol> unsettled = new HashSet<>();

    private boolean settled;

    public FixedPointCheck(ExpressionEvaluator values, ProblemCollector problems) {
        this.values = values;
        this.problems = problems;
    }

    /** Each check returns whether it gave no warning, and read nothing that another layout may change. */
    public boolean checkConstants(List<Symbol.Constant> checked) {
        settled = true;
        for (Symbol.Constant constant : checked) {
            try {
                constant(constant);
            } catch (Problem problem) {
                settled = false;
                problems.error(problem);
            }
        }
        return settled;
    }

    public boolean checkArguments(List<Expr<SourceSite>> arguments) {
        settled = true;
        for (Expr<SourceSite> argument : arguments) {
            check(List.of(argument));
        }
        return settled;
    }

    public boolean check(Section section) {
        settled = true;
        for (SectionItem item : section.items) {
            check(item.expressions());
        }
        return settled;
    }

    private void check(List<Expr<SourceSite>> expressions) {
        try {
            after(expressions, INTEGER);
        } catch (Problem problem) {
            settled = false;
            problems.error(problem);
        }
    }

    /**
     * The scale of a complete expression. Warns of any product left unscaled, since nothing can correct it afterwards.
     */
    private Scale whole(Expr<SourceSite> expr) {
        Scale scale = scale(expr);
        if (scale.product() == null) {
            return scale;
        }
        warn(scale.product(), "the product of two 8.8 values is 256 times too large", "mulq");
        return FIXED_POINT;
    }

    private Scale scale(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Literal) {
            return isFixedPointLiteral(expr.at()) ? FIXED_POINT : INTEGER;
        } else if (SymbolResolver.isPath(expr)) {
            return values.resolver().find(expr) instanceof Symbol.Constant named ? constant(named) : INTEGER;
        } else if (expr instanceof Expr.Binary<SourceSite> binary) {
            return binary(binary);
        } else if (expr instanceof Expr.Unary<SourceSite> unary
                && !unary.operator().equals("!")) {
            return scale(unary.operand());
        } else if (expr instanceof Expr.Choice<SourceSite> choice) {
            whole(choice.condition());
            return largest(List.of(choice.ifTrue(), choice.ifFalse()));
        } else if (expr instanceof Expr.Call<SourceSite> call) {
            return call(call);
        }
        return after(expr.parts(), INTEGER);
    }

    /** Whether the text at a site is digits and underscores, a point, and digits. */
    private static boolean isFixedPointLiteral(SourceSite site) {
        String text = site.text();
        int point = text.indexOf('.');
        if (point < 1 || point == text.length() - 1) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!((c >= '0' && c <= '9') || i == point || (c == '_' && i < point))) {
                return false;
            }
        }
        return true;
    }

    private Scale constant(Symbol.Constant constant) {
        if (constants.putIfAbsent(constant, INTEGER) == null) {
            boolean outer = settled;
            settled = true;
            constants.put(constant, values.nested(constant.site(), () -> whole(constant.value)));
            if (!settled) {
                unsettled.add(constant);
            }
            settled = outer;
        }
        settled &= !unsettled.contains(constant);
        return constants.getOrDefault(constant, INTEGER);
    }

    private Scale call(Expr.Call<SourceSite> call) {
        return switch (call.function().toLowerCase(Locale.ROOT)) {
            case "abs", "min", "max" -> largest(call.parts());
            case "sin", "cos", "mulq", "divq" -> after(call.parts(), FIXED_POINT);
            case "hi" -> largest(call.parts()).shifted(-1);
            case "raw" -> INTEGER;
            default -> after(call.parts(), INTEGER);
        };
    }

    private Scale binary(Expr.Binary<SourceSite> binary) {
        return switch (binary.operator()) {
            case "*" -> product(binary);
            case "/" -> quotient(binary);
            case "<<", ">>" -> {
                Scale left = scale(binary.left());
                int bytes = left.power() == 0 ? 0 : (int) (valueOf(binary.right()) / FRACTION_BITS);
                yield left.shifted(binary.operator().equals("<<") ? bytes : -bytes);
            }
            case "+", "-", "%", "&", "|", "^" -> largest(binary.parts());
            default -> after(binary.parts(), INTEGER);
        };
    }

    private Scale product(Expr.Binary<SourceSite> product) {
        Scale left = scale(product.left());
        Scale right = scale(product.right());
        if (left.power() > 0 && right.power() > 0) {
            return new Scale(left.power() + right.power(), product.at());
        }
        Scale scaled = left.power() > 0 ? left : right;
        Expr<SourceSite> factor = left.power() > 0 ? product.right() : product.left();
        return scaled.power() > 0 && valueOf(factor) >= ONE && valueOf(factor) % ONE == 0 ? scaled.shifted(1) : scaled;
    }

    private Scale quotient(Expr.Binary<SourceSite> quotient) {
        Scale left = scale(quotient.left());
        Scale right = whole(quotient.right());
        if (left.power() == 0) {
            return INTEGER;
        }
        if (right.power() == 0) {
            return Math.abs(valueOf(quotient.right())) >= ONE ? left.shifted(-1) : left;
        }
        if (left.power() == right.power()) {
            warn(quotient.at(), "the quotient of two 8.8 values is 256 times too small", "divq");
        }
        return left.shifted(-right.power());
    }

    private Scale largest(List<Expr<SourceSite>> parts) {
        Scale largest = INTEGER;
        for (Expr<SourceSite> part : parts) {
            Scale scale = scale(part);
            largest = scale.power() > largest.power() ? scale : largest;
        }
        return largest;
    }

    private Scale after(List<Expr<SourceSite>> parts, Scale result) {
        for (int i = 0; i < parts.size(); i++) {
            whole(parts.get(i));
        }
        return result;
    }

    /** 0 if the expression cannot be evaluated, as in the branch of a {@code ?:} that is not taken. */
    private long valueOf(Expr<SourceSite> expr) {
        values.takeReadLayout();
        try {
            return values.of(expr);
        } catch (Problem none) {
            return 0;
        } finally {
            settled &= !values.takeReadLayout();
        }
    }

    private void warn(SourceSite site, String mistake, String function) {
        settled = false;
        problems.warning(new Problem("fixed-point", site, mistake + ": write " + function + "(m, n)")
                .help("if the plain integers are meant, put raw() round one of them"));
    }
}
