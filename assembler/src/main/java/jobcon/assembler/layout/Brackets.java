package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.eval.OperandFacts;
import jobcon.assembler.eval.Resolver;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.BuiltinName;
import org.jspecify.annotations.Nullable;

/** Splits the expression in a memory operand's brackets into a base, an index register and an offset. */
final class Brackets {
    private final Resolver resolver;
    private final Expr.Memory<Site> memory;
    private Operand.Base base = Operand.Base.ABSOLUTE;
    private @Nullable Register index;
    private @Nullable Expr<Site> path;
    private final List<Expr<Site>> added = new ArrayList<>();
    private final List<Expr<Site>> subtracted = new ArrayList<>();

    private Brackets(Expr.Memory<Site> memory, Resolver resolver) {
        this.memory = memory;
        this.resolver = resolver;
    }

    static Term read(Expr.Memory<Site> memory, Resolver resolver) {
        Expr<Site> address = memory.address();
        if (memory.steps()) {
            if (address instanceof Expr.Reg<Site> reg) {
                return new Term.Fixed(new Operand.PostIncrement(reg.register()));
            }
            throw new Problem("operand", memory.at(), "only a register by itself can step").help("write [x+] or [y+]");
        }
        if (address instanceof Expr.Unary<Site> minus
                && minus.operator().equals("-")
                && minus.operand() instanceof Expr.Reg<Site> reg) {
            return new Term.Fixed(new Operand.PreDecrement(reg.register()));
        }
        Operand info = resolver.jobInfo(address);
        return info != null ? new Term.Fixed(info) : new Brackets(memory, resolver).place();
    }

    private Term place() {
        sort(memory.address(), false);
        if (base == Operand.Base.ABSOLUTE
                && !added.isEmpty()
                && Resolver.isSpritePath(added.get(0))
                && added.stream().skip(1).noneMatch(this::isAddress)) {
            base = Operand.Base.SPR;
            path = added.remove(0);
        }
        Site site = memory.address().at();
        Expr<Site> offset = new Expr.Literal<>(site, 0);
        for (Expr<Site> term : added) {
            offset = new Expr.Binary<>(site, "+", offset, term);
        }
        for (Expr<Site> term : subtracted) {
            offset = new Expr.Binary<>(site, "-", offset, term);
        }
        return new Term.Place(site, base, index, path, offset);
    }

    private void sort(Expr<Site> term, boolean negative) {
        if (term instanceof Expr.Binary<Site> sum && OperandFacts.isSum(sum)) {
            sort(sum.left(), negative);
            sort(sum.right(), negative != sum.operator().equals("-"));
        } else if (term instanceof Expr.Reg<Site> reg) {
            refuseIf(negative, term, "a register cannot be subtracted", "only a value can, as in [x-2]");
            register(reg);
        } else if (Resolver.rootOf(term).equals("me") && !(resolver.find(term) instanceof Symbol.Count)) {
            refuseIf(negative, term, "a field of me cannot be subtracted", null);
            setBase(Operand.Base.ME, term);
            path = term;
        } else {
            refuseIf(
                    term instanceof Expr.Memory,
                    term,
                    "brackets cannot stand inside brackets",
                    "move the address into x or y first");
            (negative ? subtracted : added).add(term);
        }
    }

    private void register(Expr.Reg<Site> reg) {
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

    private void setBase(Operand.Base given, Expr<Site> term) {
        String help = given == Operand.Base.ME || base == Operand.Base.ME
                ? "for another job's field, name its kind or struct, as in [x+job.field]"
                : "the index is a, b or d";
        refuseIf(base != Operand.Base.ABSOLUTE, term, "an address has only one of x, y, sp and me", help);
        base = given;
    }

    private boolean isAddress(Expr<Site> term) {
        Symbol symbol = resolver.findTarget(term);
        return symbol instanceof Symbol.Var
                || symbol instanceof Symbol.Label
                || (symbol instanceof Symbol.Builtin builtin && builtin.definition.kind() != BuiltinName.Kind.CONSTANT);
    }

    private static void refuseIf(boolean wrong, Expr<Site> term, String message, @Nullable String help) {
        if (wrong) {
            throw new Problem("operand", term.at(), message).help(help);
        }
    }
}
