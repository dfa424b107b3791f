package jobcon.vm.debug;

import jobcon.spec.debuginfo.DebugInfo;

/** A condition or a watch, in the assembler's notation. */
public final class Expression {
    private Expression() {}

    public static Expression parse(String text, DebugInfo debugInfo, Names names) throws ExpressionException {
        throw new ExpressionException("expressions are not available", 1);
    }

    /** @param slot the job that {@code me} and {@code spr} mean; with {@code Slots.NONE}, the running one */
    public Value evaluate(DebugView view, int slot) throws ExpressionException {
        throw new ExpressionException("expressions are not available", 1);
    }
}
