package jobcon.assembler.ink;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.eval.OperandFacts;
import jobcon.assembler.layout.Placed;
import jobcon.assembler.model.Site;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Decoded;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;

/** Tracks the operand that each register was loaded from, within an unbroken run of moves. */
final class RegisterSources {
    private final Map<Register, Expr<Site>> sources = new EnumMap<>(Register.class);

    /** The operand itself, unless it is a register whose source is known. */
    Expr<Site> sourceOf(Expr<Site> operand) {
        return operand instanceof Expr.Reg<Site> reg ? sources.getOrDefault(reg.register(), operand) : operand;
    }

    /** Updates the state for the next statement. */
    void pass(Placed placed) {
        Decoded decoded = placed.decoded();
        List<Expr<Site>> operands = placed.item().expressions();
        Operation operation = decoded == null ? null : decoded.instruction().operation();
        if ((operation != Operation.MOV && operation != Operation.MOVU)
                || operands.stream().anyMatch(operand -> OperandFacts.steppedBy(operand) != null)) {
            sources.clear();
        } else if (operands.get(0) instanceof Expr.Reg<Site> reg) {
            Expr<Site> source = sourceOf(operands.get(1));
            sources.remove(Register.D);
            sources.keySet().removeAll(OperandFacts.registersIn(reg));
            sources.put(reg.register(), source);
        }
    }
}
