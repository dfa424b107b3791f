package jobcon.assembler.eval;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Values;
import jobcon.assembler.source.Spelling;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.Video;

/** The built-in functions. {@link StrictMath} makes the trigonometry the same on every machine. */
public enum Functions {
    LO("lo(n)"),
    HI("hi(n)"),
    ABS("abs(n)"),
    MIN("min(m, n, ...)"),
    MAX("max(m, n, ...)"),
    SIN("sin(angle)"),
    COS("cos(angle)"),
    ATAN("atan(y, x)"),
    RGB("rgb(r, g, b)"),
    SIZEOF("sizeof(name)"),
    DEFINED("defined(NAME)");

    private static final int TURN = 256;
    private static final int FIXED_POINT_ONE = 256;
    private static final Map<String, Functions> BY_NAME =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Functions::text, Function.identity()));

    private final String usage;

    Functions(String usage) {
        this.usage = usage;
    }

    public String text() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** How it is written, with names for its arguments. */
    public String usage() {
        return usage;
    }

    static long call(Expr.Call<Site> call, Evaluator values) {
        Functions function = BY_NAME.get(call.function().toLowerCase(Locale.ROOT));
        if (function == null) {
            throw new Problem("unknown-name", call.at(), "unknown function " + call.function())
                    .help(Spelling.suggest(call.function(), BY_NAME.keySet().stream()));
        }
        if (!function.takes(call.parts().size())) {
            throw new Problem("argument", call.at(), "wrong number of arguments for " + function.text())
                    .help("write " + function.usage);
        }
        return function.apply(call.parts(), values);
    }

    private boolean takes(int count) {
        return switch (this) {
            case MIN, MAX -> count >= 2;
            case ATAN -> count == 2;
            case RGB -> count == 3;
            default -> count == 1;
        };
    }

    private long apply(List<Expr<Site>> arguments, Evaluator values) {
        Expr<Site> first = arguments.get(0);
        return switch (this) {
            case LO -> values.of(first) & 0xFF;
            case HI -> (values.of(first) >> 8) & 0xFF;
            case ABS -> Math.abs(values.of(first));
            case MIN -> arguments.stream().mapToLong(values::of).min().orElseThrow();
            case MAX -> arguments.stream().mapToLong(values::of).max().orElseThrow();
            case SIN -> sine(values.of(first));
            case COS -> sine(values.of(first) + TURN / 4);
            case ATAN -> angle(values.of(first), values.of(arguments.get(1)));
            case RGB -> colour(arguments, values);
            case SIZEOF -> values.types().sizeOf(first);
            case DEFINED -> isDefined(first, values);
        };
    }

    private static long sine(long angle) {
        return Math.round(StrictMath.sin(Math.floorMod(angle, TURN) * 2 * Math.PI / TURN) * FIXED_POINT_ONE);
    }

    private static long angle(long y, long x) {
        return Math.floorMod(Math.round(StrictMath.atan2((double) y, (double) x) * TURN / (2 * Math.PI)), TURN);
    }

    private static long colour(List<Expr<Site>> levels, Values values) {
        int rgb = 0;
        for (Expr<Site> level : levels) {
            rgb = (rgb << 8) | values.inRange(level, 0, 255, "a colour's level");
        }
        return Video.colour(rgb);
    }

    private static long isDefined(Expr<Site> name, Evaluator values) {
        if (!Resolver.isPath(name)) {
            throw new Problem("argument", name.at(), "defined takes a name");
        }
        values.mayChange();
        Expr<Site> root = name;
        while (root instanceof Expr.Member<Site> member) {
            root = member.owner();
        }
        // Only the program's own names count, or a new name in a later release could change the answer.
        Symbol first = values.resolver().find(root);
        boolean own = first != null && (!first.site().inLibrary() || root.at().inLibrary());
        return Operators.truth(own && values.resolver().find(name) != null);
    }
}
