package jobcon.assembler.ink;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.graphics.PaletteOwner;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Symbol;

/** Recognises the symbols that concern palettes. This distinguishes {@code hero.palette} from a plain 1. */
final class PaletteSymbols {
    private final Set<String> declaredPalettes;
    private final Set<String> sheets;

    PaletteSymbols(LaidOutProgram program) {
        sheets = program.expanded().sheets().stream().map(TileSheet::name).collect(Collectors.toSet());
        declaredPalettes = program.expanded().imports().paletteOwners().values().stream()
                .filter(owner -> owner.kind() != PaletteOwner.Kind.SHEET)
                .map(PaletteOwner::name)
                .collect(Collectors.toSet());
    }

    /** The numbers of the palettes among some symbols. */
    Set<Integer> palettes(Set<Symbol> symbols) {
        Set<Integer> numbers = new HashSet<>();
        for (Symbol symbol : symbols) {
            if (symbol instanceof Symbol.Computed computed && isPalette(computed)) {
                try {
                    numbers.add((int) computed.value.applyAsLong(symbol.site()));
                } catch (Problem severalPalettes) {
                    // Only a branch of ?: that is not taken can name such a palette.
                }
            }
        }
        return numbers;
    }

    /** Whether a symbol is a palette, or a standard name for palette memory or for a cell's palette. */
    boolean concernsPalettes(Symbol symbol) {
        return (symbol instanceof Symbol.Computed computed && isPalette(computed))
                || isStandard(symbol, "PALETTES")
                || isStandard(symbol, "fade_palettes")
                || isStandard(symbol, "CELL_PALETTE");
    }

    private boolean isPalette(Symbol.Computed symbol) {
        return declaredPalettes.contains(symbol.name())
                || (symbol.name().equals("palette") && sheets.contains(symbol.owner()));
    }

    boolean hasSheet(Set<Symbol> symbols) {
        return symbols.stream().anyMatch(symbol -> symbol instanceof Symbol.Computed && sheets.contains(symbol.name()));
    }

    /** Whether one of the symbols is the machine's or the library's, and has this name. */
    static boolean hasStandard(Set<Symbol> symbols, String name) {
        for (Symbol symbol : symbols) {
            if (isStandard(symbol, name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isStandard(Symbol symbol, String name) {
        return symbol.name().equals(name)
                && (symbol instanceof Symbol.Builtin || symbol.site().inLibrary());
    }

    static boolean hasSpriteField(Set<Symbol> symbols, String name) {
        for (Symbol symbol : symbols) {
            if (symbol.name().equals(name) && symbol.owner().equals("spr")) {
                return true;
            }
        }
        return false;
    }
}
