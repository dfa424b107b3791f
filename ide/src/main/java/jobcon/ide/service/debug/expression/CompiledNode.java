package jobcon.ide.service.debug.expression;

import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Subject;

/** A subexpression, compiled to a closure with its names resolved. */
@FunctionalInterface
interface CompiledNode {
    TypedValue of(Subject subject) throws ExpressionException;

    default boolean holds(Subject subject) throws ExpressionException {
        return of(subject).number() != 0;
    }
}
