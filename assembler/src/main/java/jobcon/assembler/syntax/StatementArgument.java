package jobcon.assembler.syntax;

import org.jspecify.annotations.Nullable;

/** One of a statement's comma-separated parts: {@code value} or {@code key = value}. */
public record StatementArgument<P>(Expr.@Nullable Name<P> key, Expr<P> value) {}
