package jobcon.assembler.ink;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.PaletteOwner;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;

/**
 * Finds the symbols that an expression names, following constants. This distinguishes {@code hero.palette} from a plain
 * 1.
 */
final class ExpressionSymbolFinder {
    private final ExpressionEvaluator values;
    private final Set<String> declaredPalettes;
    private final Set<String> sheets;
    private final Map<Symbol, Set<Symbol>> inConstants = new HashMap<>();

    ExpressionSymbolFinder(LaidOutProgram program) {
        values = program.values();
        sheets = program.expanded().sheets().stream().map(TileSheet::name).collect(Collectors.toSet());
        declaredPalettes = program.expanded().imports().paletteOwners().values().stream()
                .filter(owner -> owner.kind() != PaletteOwner.Kind.SHEET)
                .map(PaletteOwner::name)
                .collect(Collectors.toSet());
    }

    /** The symbols in an expression. For a dotted path, only the last name counts. */
    Set<Symbol> in(Expr<SourceSite> expr) {
        Symbol symbol = values.resolver().find(expr);
        if (symbol instanceof Symbol.Constant constant) {
            // The empty set ends a cycle of constants.
            if (inConstants.putIfAbsent(constant, Set.of()) == null) {
                inConstants.put(constant, in(constant.value));
            }
            return inConstants.getOrDefault(constant, Set.of());
        }
        if (symbol != null) {
            return Set.of(symbol);
        }
        if (expr.parts().isEmpty()) {
            return Set.of();
        }
        Set<Symbol> symbols = new HashSet<>();
        expr.parts().forEach(part -> symbols.addAll(in(part)));
        return symbols;
    }

    /** The numbers of the palettes among some symbols. */
    Set<Integer> palettes(Set<Symbol> symbols) {
        Set<Integer> numbers = new HashSet<>();
        for (Symbol symbol : symbols) {
            if (symbol instanceof Symbol.Computed computed
                    && (declaredPalettes.contains(symbol.name())
                            || (symbol.name().equals("palette") && sheets.contains(symbol.owner())))) {
                try {
                    numbers.add((int) computed.value.applyAsLong(symbol.site()));
                } catch (Problem severalPalettes) {
                    // Only a branch of ?: that is not taken can name such a palette.
                }
            }
        }
        return numbers;
    }

    boolean hasSheet(Set<Symbol> symbols) {
        return symbols.stream().anyMatch(symbol -> symbol instanceof Symbol.Computed && sheets.contains(symbol.name()));
    }

    /** Whether one of the symbols is the machine's or the library's, and has this name. */
    static boolean hasStandard(Set<Symbol> symbols, String name) {
        return symbols.stream()
                .anyMatch(symbol -> symbol.name().equals(name)
                        && (symbol instanceof Symbol.Builtin || symbol.site().inLibrary()));
    }

    static boolean hasSpriteField(Set<Symbol> symbols, String name) {
        return symbols.stream()
                .anyMatch(symbol -> symbol.name().equals(name) && symbol.owner().equals("spr"));
    }

    /** Empty for a register, for memory, and for an address with a register in it. */
    OptionalInt constant(Expr<SourceSite> expr) {
        if (expr instanceof Expr.Reg || expr instanceof Expr.Memory) {
            return OptionalInt.empty();
        }
        try {
            return OptionalInt.of((int) values.of(expr));
        } catch (Problem notConstant) {
            return OptionalInt.empty();
        }
    }
}
