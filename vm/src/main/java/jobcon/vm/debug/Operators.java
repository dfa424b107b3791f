package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The operators and functions of expressions. */
final class Operators {
    /** From the loosest to the tightest. */
    static final List<Set<String>> BINARY = List.of(
            Set.of("||"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of("==", "!="),
            Set.of("<", "<=", ">", ">="),
            Set.of("<<", ">>"),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    private Operators() {}

    /** A prefix operator, or a function of one value. */
    static Optional<ToLongFunction<Datum>> unary(String name) {
        return Optional.ofNullable(
                switch (name) {
                    case "-" -> value -> -value.number();
                    case "+" -> Datum::number;
                    case "~" -> value -> ~value.number();
                    case "!" -> value -> value.number() == 0 ? 1 : 0;
                    case "lo" -> value -> value.number() & 0xFF;
                    case "hi" -> value -> (value.number() >> 8) & 0xFF;
                    case "abs" -> value -> Math.abs(value.signed());
                    case "signed" -> Datum::signed;
                    default -> null;
                });
    }

    static Term binary(Token operator, Term left, Term right) {
        return switch (operator.text()) {
            case "&&" -> subject -> Datum.truth(holds(left, subject) && holds(right, subject));
            case "||" -> subject -> Datum.truth(holds(left, subject) || holds(right, subject));
            case "==", "!=", "<", "<=", ">", ">=" ->
                subject -> Datum.truth(compare(operator.text(), left.of(subject), right.of(subject)));
            default -> subject -> calculate(operator, left.of(subject), right.of(subject));
        };
    }

    static boolean holds(Term term, Subject subject) throws ExpressionException {
        return term.of(subject).number() != 0;
    }

    /** Bytes and words are signed where the question would otherwise have only one answer. */
    private static boolean compare(String operator, Datum left, Datum right) {
        boolean asksForSign =
                right.size() == null && right.number() == 0 && Set.of("<", ">=").contains(operator);
        int order = asksForSign || left.number() < 0 || right.number() < 0
                ? Long.compare(left.signed(), right.signed())
                : Long.compare(left.number(), right.number());
        return switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            default -> order >= 0;
        };
    }

    private static Datum calculate(Token operator, Datum left, Datum right) throws ExpressionException {
        long m = left.number();
        long n = right.number();
        return switch (operator.text()) {
            case "+" -> Datum.address(m + n, right.declared() == null ? left.declared() : right.declared());
            case "-" -> Datum.address(m - n, left.declared());
            case "*" -> Datum.plain(m * n);
            case "/" -> Datum.plain(m / divisor(n, operator));
            case "%" -> Datum.plain(m % divisor(n, operator));
            case "<<" -> Datum.plain(m << shift(n, operator));
            case ">>" -> Datum.plain(m >> shift(n, operator));
            case "&" -> Datum.plain(m & n);
            case "^" -> Datum.plain(m ^ n);
            default -> Datum.plain(m | n);
        };
    }

    private static long divisor(long n, Token operator) throws ExpressionException {
        if (n == 0) {
            throw operator.error("this divides by zero");
        }
        return n;
    }

    private static int shift(long n, Token operator) throws ExpressionException {
        if (n < 0 || n >= Long.SIZE) {
            throw operator.error("a shift is by 0 to 63 bits, not " + n);
        }
        return (int) n;
    }
}
