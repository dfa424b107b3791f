package jobcon.vm.debug.model;

import jobcon.spec.debuginfo.DebugInfo;

/** Compiles breakpoint conditions. The IDE implements it, because this module cannot use the assembler's parser. */
@FunctionalInterface
public interface ConditionCompiler {
    /** Called on the debugger's thread, once for each breakpoint and machine. */
    Condition compile(String text, DebugInfo debugInfo) throws ExpressionException;

    /** A compiled condition, which is tested each time that its breakpoint is reached. */
    @FunctionalInterface
    interface Condition {
        boolean holds(EvaluationContext context) throws ExpressionException;
    }
}
