package jobcon.vm.debug;

import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** Reads an expression into a {@link Term}. In brackets a variable's name is its address; elsewhere, its contents. */
final class ExpressionParser {
    private final List<Token> tokens;
    private final Scope scope;
    private int next;
    private boolean inBrackets;

    ExpressionParser(List<Token> tokens, Scope scope) {
        this.tokens = tokens;
        this.scope = scope;
    }

    Term parse() throws ExpressionException {
        Term term = binary(0);
        if (peek().kind() != Token.Kind.END) {
            throw unexpected("an operator");
        }
        return term;
    }

    private Term binary(int precedence) throws ExpressionException {
        if (precedence == Operators.BINARY.size()) {
            return operand();
        }
        Term term = binary(precedence + 1);
        while (Operators.BINARY.get(precedence).contains(peek().text())) {
            Token operator = tokens.get(next++);
            term = Operators.binary(operator, term, binary(precedence + 1));
        }
        return term;
    }

    private Term operand() throws ExpressionException {
        Token token = peek();
        Optional<ToLongFunction<Datum>> prefix = Operators.unary(token.text());
        if (token.kind() == Token.Kind.NAME) {
            return named();
        } else if (token.kind() == Token.Kind.NUMBER) {
            Datum number = Datum.plain(tokens.get(next++).value());
            return subject -> number;
        } else if (prefix.isPresent()) {
            next++;
            return applied(prefix.get(), operand());
        } else if (take("(")) {
            return enclosed(inBrackets, ")");
        } else if (take("[")) {
            return memory(null);
        }
        throw unexpected("a value");
    }

    private Term named() throws ExpressionException {
        boolean asOffset = inBrackets && tokens.get(next - 1).text().equals("+");
        Token name = tokens.get(next++);
        for (Size size : Size.values()) {
            if (size.text().equals(name.text()) && take("[")) {
                return memory(new Type.Scalar(size));
            }
        }
        if (take("(")) {
            return call(name);
        }
        Scope.Meaning meaning = scope.find(name, asOffset);
        Term address = selectors(meaning.term());
        if (inBrackets || !meaning.variable()) {
            return address;
        }
        return subject -> {
            Datum at = address.of(subject);
            return at.load(at.declared() == null ? Datum.BYTE : at.declared(), subject);
        };
    }

    private Term call(Token name) throws ExpressionException {
        if (name.text().equals("addr")) {
            return applied(Datum::number, enclosed(true, ")"));
        }
        ToLongFunction<Datum> function = Operators.unary(name.text())
                .orElseThrow(() ->
                        name.error("there is no function " + name.text() + "; there are lo, hi, abs, signed and addr"));
        return applied(function, enclosed(inBrackets, ")"));
    }

    /** Any number of {@code [index]} and {@code .field}. */
    private Term selectors(Term start) throws ExpressionException {
        Token where = peek();
        if (take("[")) {
            Term index = enclosed(false, "]");
            return selectors(
                    subject -> element(start.of(subject), index.of(subject).number(), where));
        }
        if (!take(".")) {
            return start;
        }
        if (peek().kind() != Token.Kind.NAME) {
            throw unexpected("a field");
        }
        Token fields = tokens.get(next++);
        List<String> names = List.of(fields.text().split("\\.", -1));
        return selectors(subject -> Scope.select(start.of(subject), names, fields));
    }

    private static Datum element(Datum array, long index, Token where) throws ExpressionException {
        if (!(array.declared() instanceof Type.Array type)) {
            throw where.error("only an array can be indexed");
        }
        if (index < 0 || index >= type.length()) {
            throw where.error("the index is " + index + ", but the array has elements 0 to " + (type.length() - 1));
        }
        return Datum.address(array.number() + index * type.element().bytes(), type.element());
    }

    private Term memory(@Nullable Type type) throws ExpressionException {
        Term address = enclosed(true, "]");
        return subject -> {
            Datum at = address.of(subject);
            // In [me+4] the struct only gives the address.
            Type declared = at.element() instanceof Type.Struct ? Datum.BYTE : at.element();
            return at.load(type == null ? declared : type, subject);
        };
    }

    private Term enclosed(boolean addresses, String closer) throws ExpressionException {
        boolean outer = inBrackets;
        inBrackets = addresses;
        Term term = binary(0);
        inBrackets = outer;
        if (!take(closer)) {
            throw unexpected(closer);
        }
        return term;
    }

    private static Term applied(ToLongFunction<Datum> function, Term argument) {
        return subject -> Datum.plain(function.applyAsLong(argument.of(subject)));
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean take(String sign) {
        boolean found = peek().text().equals(sign);
        next += found ? 1 : 0;
        return found;
    }

    private ExpressionException unexpected(String wanted) {
        Token found = peek();
        return found.error(
                "expected " + wanted + ", but found " + (found.kind() == Token.Kind.END ? "the end" : found.text()));
    }
}
