package jobcon.assembler.prove.addresses;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.layout.ExtentResolver;
import jobcon.assembler.layout.MemoryExtent;
import jobcon.assembler.layout.OperandReference;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.prove.cfg.CfgInstruction;
import jobcon.assembler.prove.cfg.ControlFlowGraph;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.debuginfo.VariableInfo;
import org.jspecify.annotations.Nullable;

/** What each operand of the program refers to, and whether that has changed since the previous build. */
final class OperandReferences {
    /** Constants that are nested deeper than this count as movable. */
    private static final int MOST_CONSTANTS = 3;

    /** Whether an instruction's references can change while its section and the addresses of variables stay the same. */
    private enum Stability {
        STABLE,
        MOVABLE
    }

    // Indexed by instruction id.
    private final OperandReference[][] references;
    private final boolean[] unchanged;

    private final List<VariableInfo> variables;

    /** About what resolving every operand would charge to the work budget. */
    private final long steps;

    /** Null until an instruction is first reused, so that a single build does not pay for it. */
    private final @Nullable Stability[] stabilities;

    OperandReferences(ControlFlowGraph code, ExtentResolver extents, @Nullable OperandReferences previous) {
        references = new OperandReference[code.instructions.size()][];
        unchanged = new boolean[references.length];
        stabilities = new Stability[references.length];
        variables = code.program.variables();
        boolean variablesStay = previous != null && variables.equals(previous.variables);
        WorkBudget budget = code.program.values().workBudget();
        long before = budget.spent();
        SymbolResolver resolver = code.program.values().resolver();
        for (CfgInstruction step : code.instructions) {
            if (previous == null || step.previousId == CfgInstruction.NEW) {
                references[step.id] = resolve(step, extents);
                continue;
            }
            Stability stability = previous.stabilities[step.previousId];
            stabilities[step.id] = stability != null ? stability : stability(step, resolver);
            OperandReference[] old = previous.references[step.previousId];
            boolean stable = variablesStay && !step.operandsChanged && stabilities[step.id] == Stability.STABLE;
            references[step.id] = stable ? old : resolve(step, extents);
            unchanged[step.id] = !step.operandsChanged && (stable || match(old, references[step.id]));
        }
        long spent = budget.spent() - before;
        steps = previous == null ? spent : Math.max(spent, previous.steps);
        if (steps > spent && !code.blocks.isEmpty()) {
            budget.spend(code.blocks.get(0).site(), steps - spent);
        }
    }

    OperandReference of(CfgInstruction step, int index) {
        return references[step.id][index];
    }

    /** Whether an instruction's operands have the values and references that they had in the previous build. */
    boolean isUnchanged(CfgInstruction step) {
        return unchanged[step.id];
    }

    private static OperandReference[] resolve(CfgInstruction step, ExtentResolver extents) {
        OperandReference[] ofStep = new OperandReference[step.operandCount()];
        Arrays.fill(ofStep, OperandReference.NONE);
        for (int i = 0; i < ofStep.length && step.flow != CfgInstruction.Flow.BRANCH; i++) {
            OperandReference reference = extents.of(step.written(i));
            // No check has a use for the place in the ROM that a jump names.
            boolean plainJump = step.isDirectJump()
                    && reference.field() == null
                    && reference.base() != null
                    && reference.base().space() == MemoryExtent.Space.ROM;
            ofStep[i] = plainJump ? OperandReference.NONE : reference;
        }
        return ofStep;
    }

    private static Stability stability(CfgInstruction step, SymbolResolver resolver) {
        if (step.flow == CfgInstruction.Flow.BRANCH) {
            return Stability.STABLE;
        }
        if (step.isDirectJump()) {
            Symbol target = resolver.findTarget(step.written(0));
            boolean inRom = target instanceof Symbol.Label label
                    ? !label.section.inDataRom()
                    : target instanceof Symbol.BlockSymbol block && block.isProc();
            return inRom ? Stability.STABLE : Stability.MOVABLE;
        }
        for (int i = 0; i < step.operandCount(); i++) {
            if (!isStable(step.written(i), resolver, MOST_CONSTANTS)) {
                return Stability.MOVABLE;
            }
        }
        return Stability.STABLE;
    }

    private static boolean isStable(Expr<SourceSite> expr, SymbolResolver resolver, int constantsLeft) {
        if (SymbolResolver.isPath(expr)) {
            Symbol symbol = resolver.find(expr);
            if (symbol instanceof Symbol.Constant constant) {
                return constantsLeft > 0 && isStable(constant.value, resolver, constantsLeft - 1);
            }
            return symbol instanceof Symbol.Typed || symbol instanceof Symbol.Builtin;
        }
        if (expr instanceof Expr.Call) {
            return false;
        }
        for (Expr<SourceSite> part : expr.parts()) {
            if (!isStable(part, resolver, constantsLeft)) {
                return false;
            }
        }
        return true;
    }

    private static boolean match(OperandReference[] one, OperandReference[] other) {
        boolean all = true;
        for (int i = 0; all && i < one.length; i++) {
            all = match(one[i].base(), other[i].base())
                    && match(one[i].field(), other[i].field())
                    && Objects.equals(one[i].owner(), other[i].owner())
                    && one[i].displacement() == other[i].displacement()
                    && one[i].measured() == other[i].measured();
        }
        return all;
    }

    /** Compares every component, unlike {@link MemoryExtent#equals}. */
    static boolean match(@Nullable MemoryExtent one, @Nullable MemoryExtent other) {
        if (one == null || other == null) {
            return one == null && other == null;
        }
        return one.equals(other)
                && one.stride() == other.stride()
                && one.opens() == other.opens()
                && one.name().equals(other.name())
                && Objects.equals(one.type(), other.type())
                && match(one.whole(), other.whole());
    }
}
