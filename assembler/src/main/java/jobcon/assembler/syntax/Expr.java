package jobcon.assembler.syntax;

import java.util.List;
import jobcon.spec.isa.Register;

/**
 * An expression or operand.
 *
 * @param <P> the type of a node's position: {@link ColumnRange} after parsing, and the full source site after expansion
 */
public sealed interface Expr<P> {
    P at();

    /** The expressions directly inside this one. */
    default List<Expr<P>> parts() {
        return List.of();
    }

    record Literal<P>(P at, long value) implements Expr<P> {}

    /** A string or character literal, with its escapes replaced. */
    record Text<P>(P at, String value, boolean character) implements Expr<P> {
        /** An {@code \xNN} escape is held as the private-use character this far above NN, to bypass the charmap. */
        public static final int RAW_BYTE = 0x10FF00;

        /** The text for use outside the ROM, as in a title or a path. */
        public String plain() {
            StringBuilder plain = new StringBuilder();
            value.codePoints().forEach(c -> plain.appendCodePoint(c >= RAW_BYTE ? c - RAW_BYTE : c));
            return plain.toString();
        }
    }

    record Name<P>(P at, String text) implements Expr<P> {
        public boolean isLocal() {
            return text.startsWith("@");
        }
    }

    record Reg<P>(P at, Register register) implements Expr<P> {}

    /** {@code owner.name}. */
    record Member<P>(P at, Expr<P> owner, Name<P> name) implements Expr<P> {
        @Override
        public List<Expr<P>> parts() {
            return List.of(owner);
        }
    }

    record Unary<P>(P at, String operator, Expr<P> operand) implements Expr<P> {
        @Override
        public List<Expr<P>> parts() {
            return List.of(operand);
        }
    }

    record Binary<P>(P at, String operator, Expr<P> left, Expr<P> right) implements Expr<P> {
        @Override
        public List<Expr<P>> parts() {
            return List.of(left, right);
        }
    }

    /** {@code condition ? ifTrue : ifFalse}. */
    record Choice<P>(P at, Expr<P> condition, Expr<P> ifTrue, Expr<P> ifFalse) implements Expr<P> {
        @Override
        public List<Expr<P>> parts() {
            return List.of(condition, ifTrue, ifFalse);
        }
    }

    record Call<P>(P at, String function, List<Expr<P>> parts) implements Expr<P> {}

    /** {@code [address]}, or {@code [address+]} if it steps. */
    record Memory<P>(P at, Expr<P> address, boolean steps) implements Expr<P> {
        @Override
        public List<Expr<P>> parts() {
            return List.of(address);
        }
    }
}
