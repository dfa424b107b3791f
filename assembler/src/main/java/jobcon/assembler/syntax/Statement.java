package jobcon.assembler.syntax;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The part of a line after its labels. */
public sealed interface Statement {
    /** The position of the first word. */
    Columns at();

    /** The expressions that may refer to names. */
    Stream<Expr<Columns>> expressions();

    record Constant(Expr.Name<Columns> name, Expr<Columns> value) implements Statement {
        @Override
        public Columns at() {
            return name.at();
        }

        @Override
        public Stream<Expr<Columns>> expressions() {
            return Stream.of(value);
        }
    }

    /** {@code .var name: type[length]..., options}. */
    record Var(
            Columns at,
            Expr.Name<Columns> name,
            Expr<Columns> type,
            List<Expr<Columns>> lengths,
            List<Argument<Columns>> options)
            implements Statement {
        @Override
        public Stream<Expr<Columns>> expressions() {
            return Stream.concat(Stream.of(type), lengths.stream());
        }
    }

    /**
     * Any other directive.
     *
     *
     * @param subject the name that {@code .macro} or a one-line {@code .enum} puts before its arguments
     */
    record DirectiveLine(Columns at, Expr.@Nullable Name<Columns> subject, List<Argument<Columns>> arguments)
            implements Statement {
        @Override
        public Stream<Expr<Columns>> expressions() {
            return arguments.stream().map(Argument::value);
        }
    }

    /**
     * An instruction or a macro call.
     *
     * @param suffix such as {@code .w}
     * @param keyword the {@code group} of {@code kill group}, in lower case; otherwise empty
     */
    record Command(
            Expr.Name<Columns> name,
            Expr.@Nullable Name<Columns> suffix,
            String keyword,
            List<Argument<Columns>> arguments)
            implements Statement {
        @Override
        public Columns at() {
            return name.at();
        }

        @Override
        public Stream<Expr<Columns>> expressions() {
            return arguments.stream().map(Argument::value);
        }
    }

    /** A line of names between {@code .enum} and {@code .end}. */
    record EnumNames(Columns at, List<Argument<Columns>> names) implements Statement {
        @Override
        public Stream<Expr<Columns>> expressions() {
            return Stream.empty();
        }
    }

    /** A statement with a syntax error. It keeps the names that it seems to define, so that their uses cause no more errors.
     *
     * @param name the first such name
     * @param others the further members of an enum */
    record Unreadable(Columns at, Expr.@Nullable Name<Columns> name, List<Expr.Name<Columns>> others)
            implements Statement {
        @Override
        public Stream<Expr<Columns>> expressions() {
            return Stream.empty();
        }
    }
}
