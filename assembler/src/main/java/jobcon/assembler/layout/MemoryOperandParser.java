package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.eval.OperandInspector;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import org.jspecify.annotations.Nullable;

/** Splits the expression in a memory operand's brackets into a base, an index register and an offset. */
final class MemoryOperandParser {
    private final SymbolResolver resolver;
    private final Expr.Memory<SourceSite> memory;
    private Operand.Base base = Operand.Base.ABSOLUTE;
    private @Nullable Register index;
    private @Nullable Expr<SourceSite> path;
    private final List<Expr<SourceSite>> added = new ArrayList<>();
    private final List<Expr<SourceSite>> subtracted = new ArrayList<>();

    private MemoryOperandParser(Expr.Memory<SourceSite> memory, SymbolResolver resolver) {
        this.memory = memory;
        this.resolver = resolver;
    }

    static OperandTemplate read(Expr.Memory<SourceSite> memory, SymbolResolver resolver) {
        Expr<SourceSite> address = memory.address();
        if (memory.steps()) {
            if (address instanceof Expr.Reg<SourceSite> reg) {
                return new OperandTemplate.Fixed(new Operand.PostIncrement(reg.register()));
            }
            throw new Problem("operand", memory.at(), "only a register by itself can step").help("write [x+] or [y+]");
        }
        if (address instanceof Expr.Unary<SourceSite> minus
                && minus.operator().equals("-")
                && minus.operand() instanceof Expr.Reg<SourceSite> reg) {
            return new OperandTemplate.Fixed(new Operand.PreDecrement(reg.register()));
        }
        Operand info = resolver.jobInfo(address);
        return info != null ? new OperandTemplate.Fixed(info) : new MemoryOperandParser(memory, resolver).place();
    }

    private OperandTemplate place() {
        classify(memory.address(), false);
        if (base == Operand.Base.ABSOLUTE
                && !added.isEmpty()
                && SymbolResolver.isSpritePath(added.get(0))
                && (added.size() == 1 || added.stream().skip(1).noneMatch(this::isAddress))) {
            base = Operand.Base.SPR;
            path = added.remove(0);
        }
        SourceSite site = memory.address().at();
        Expr<SourceSite> offset = added.isEmpty() ? new Expr.Literal<>(site, 0) : added.remove(0);
        for (Expr<SourceSite> term : added) {
            offset = new Expr.Binary<>(site, "+", offset, term);
        }
        for (Expr<SourceSite> term : subtracted) {
            offset = new Expr.Binary<>(site, "-", offset, term);
        }
        return new OperandTemplate.MemoryAccess(site, base, index, path, offset);
    }

    private void classify(Expr<SourceSite> term, boolean negative) {
        if (term instanceof Expr.Binary<SourceSite> sum && OperandInspector.isSum(sum)) {
            classify(sum.left(), negative);
            classify(sum.right(), negative != sum.operator().equals("-"));
        } else if (term instanceof Expr.Reg<SourceSite> reg) {
            refuseIf(negative, term, "a register cannot be subtracted", "only a value can, as in [x-2]");
            register(reg);
        } else if (SymbolResolver.rootOf(term).equals("me") && !(resolver.find(term) instanceof Symbol.Count)) {
            refuseIf(negative, term, "a field of me cannot be subtracted", null);
            setBase(Operand.Base.ME, term);
            path = term;
        } else {
            boolean nested = term instanceof Expr.Memory;
            refuseIf(nested, term, "brackets cannot stand inside brackets", "move the address into x or y first");
            (negative ? subtracted : added).add(term);
        }
    }

    private void register(Expr.Reg<SourceSite> reg) {
        switch (reg.register()) {
            case X -> setBase(Operand.Base.X, reg);
            case Y -> setBase(Operand.Base.Y, reg);
            case SP -> setBase(Operand.Base.SP, reg);
            default -> {
                refuseIf(index != null, reg, "an address has at most one index", null);
                index = reg.register();
            }
        }
    }

    private void setBase(Operand.Base given, Expr<SourceSite> term) {
        String help = given == Operand.Base.ME || base == Operand.Base.ME
                ? "for another job's field, name its kind or struct, as in [x+job.field]"
                : "the index is a, b or d";
        refuseIf(base != Operand.Base.ABSOLUTE, term, "an address has only one of x, y, sp and me", help);
        base = given;
    }

    private boolean isAddress(Expr<SourceSite> term) {
        Symbol symbol = resolver.findTarget(term);
        return symbol instanceof Symbol.Var
                || symbol instanceof Symbol.Label
                || (symbol instanceof Symbol.Builtin builtin && builtin.definition.kind() != BuiltinName.Kind.CONSTANT);
    }

    private static void refuseIf(boolean wrong, Expr<SourceSite> term, String message, @Nullable String help) {
        if (wrong) {
            throw new Problem("operand", term.at(), message).help(help);
        }
    }
}
