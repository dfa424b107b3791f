package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandRole;
import org.jspecify.annotations.Nullable;

/** An index of the values stored in each variable and field, by instructions that name both the destination and the value. */
final class StoredValueIndex {
    private final ControlFlowGraph code;
    private final Map<Symbol, List<Expr<SourceSite>>> sources = new HashMap<>();
    private final Set<Symbol> incomplete = new HashSet<>();

    StoredValueIndex(ControlFlowGraph code) {
        this.code = code;
        for (CfgInstruction step : code.instructions) {
            for (int i = 0; i < step.placed.item().expressions().size(); i++) {
                OperandRole role = step.role(i);
                boolean takesAddress = role == OperandRole.ADDRESS || step.operand(i) instanceof Operand.Value;
                if ((takesAddress || (role.writes() && step.operand(i).inMemory()))
                        && !(step.written(i) instanceof Expr.Literal)) {
                    note(step, i);
                }
            }
        }
    }

    /** The constants that are stored in a place, and the operands that read the tables from which it is filled. */
    List<Expr<SourceSite>> sources(Symbol place) {
        return sources.getOrDefault(place, List.of());
    }

    /** Whether the sources are all that a place can hold: it has some, is written in no other way, and its address is never taken. */
    boolean isComplete(Symbol place) {
        return sources.containsKey(place) && !incomplete.contains(place);
    }

    private void note(CfgInstruction step, int index) {
        for (Symbol symbol : code.names.in(step.written(index))) {
            if (symbol instanceof Symbol.Typed) {
                Expr<SourceSite> source = index == 0 ? source(step) : null;
                if (source == null) {
                    incomplete.add(symbol);
                } else {
                    sources.computeIfAbsent(symbol, key -> new ArrayList<>()).add(source);
                }
            }
        }
    }

    private @Nullable Expr<SourceSite> source(CfgInstruction step) {
        return switch (step.operation) {
            case MOV, FILL -> step.operand(1) instanceof Operand.Value ? step.written(1) : table(step, 1);
            case COPY -> step.operand(1) instanceof Operand.Value ? table(step, 1) : null;
            case LOAD -> table(step, 2) != null ? table(step, 2) : table(step, 1);
            default -> null;
        };
    }

    private @Nullable Expr<SourceSite> table(CfgInstruction step, int index) {
        return code.namesTable(step.written(index)) ? step.written(index) : null;
    }
}
