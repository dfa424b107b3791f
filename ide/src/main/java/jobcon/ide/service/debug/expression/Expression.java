package jobcon.ide.service.debug.expression;

import java.util.Optional;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Mistake;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Subject;

/** A compiled watch or breakpoint condition, in the assembler's syntax. */
public final class Expression {
    /** The limit also bounds how deeply an expression can nest. */
    private static final int MAX_LENGTH = 200;

    private final CompiledNode root;

    private Expression(CompiledNode root) {
        this.root = root;
    }

    public static Expression parse(String text, DebugInfo debugInfo, Names names) throws ExpressionException {
        if (text.length() > MAX_LENGTH) {
            throw new ExpressionException("an expression has at most " + MAX_LENGTH + " characters", MAX_LENGTH + 1);
        }
        try {
            ExpressionCompiler compiler = new ExpressionCompiler(text, new NameResolver(debugInfo, names));
            return new Expression(compiler.compile(LineParser.parseExpression(text), false));
        } catch (Mistake.Found failure) {
            Mistake error = failure.mistake();
            throw new ExpressionException(
                    error.message() + (error.help() == null ? "" : "; " + error.help()),
                    error.at().start());
        }
    }

    /** @param slot the job that {@code me} and {@code spr} mean; with {@code Slots.NONE}, the running one */
    public Value evaluate(DebugView view, int slot) throws ExpressionException {
        TypedValue value = root.of(Subject.of(view, slot));
        if (value.number() != (int) value.number()) {
            throw new ExpressionException(value.number() + " does not fit in 32 bits", 1);
        }
        return new Value((int) value.number(), Optional.ofNullable(value.location()));
    }

    boolean holds(Subject subject) throws ExpressionException {
        return root.holds(subject);
    }
}
