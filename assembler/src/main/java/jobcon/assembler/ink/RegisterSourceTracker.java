package jobcon.assembler.ink;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.eval.OperandInspector;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Register;

/** Tracks the operand that each register was loaded from, within an unbroken run of moves. */
final class RegisterSourceTracker {
    private final Map<Register, Expr<SourceSite>> sources = new EnumMap<>(Register.class);

    /** The operand itself, unless it is a register whose source is known. */
    Expr<SourceSite> sourceOf(Expr<SourceSite> operand) {
        return operand instanceof Expr.Reg<SourceSite> reg ? sources.getOrDefault(reg.register(), operand) : operand;
    }

    /** Updates the state for the next statement. */
    void update(PlacedItem placed) {
        DecodedInstruction decoded = placed.decoded();
        List<Expr<SourceSite>> operands = placed.item().expressions();
        Operation operation = decoded == null ? null : decoded.instruction().operation();
        if ((operation != Operation.MOV && operation != Operation.MOVU)
                || OperandInspector.steppedBy(operands.get(0)) != null
                || OperandInspector.steppedBy(operands.get(1)) != null) {
            sources.clear();
        } else if (operands.get(0) instanceof Expr.Reg<SourceSite> reg) {
            Expr<SourceSite> source = sourceOf(operands.get(1));
            sources.remove(Register.D);
            if (reg.register() == Register.D) {
                sources.remove(Register.A);
                sources.remove(Register.B);
            }
            sources.put(reg.register(), source);
        }
    }
}
