package jobcon.vm.debug;

/** A part of an expression, with its names already looked up. */
@FunctionalInterface
interface Term {
    Datum of(Subject subject) throws ExpressionException;
}
