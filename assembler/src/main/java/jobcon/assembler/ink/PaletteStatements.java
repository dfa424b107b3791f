package jobcon.assembler.ink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.ExpressionSymbols;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.DecodedInstruction;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** The statements of one section that may concern palettes. They are chosen by their names alone, so they last across builds. */
final class PaletteStatements {
    /** An instruction that writes memory. {@code value} is null unless it is a {@code mov}. */
    record Store(
            SourceSite site, Set<Symbol> place, @Nullable Expr<SourceSite> value) {}

    final List<Store> stores = new ArrayList<>();
    final List<Store> inkStores = new ArrayList<>();
    final List<Store> spritePaletteStores = new ArrayList<>();
    /** The values that are moved to a sprite's tile. */
    final List<Expr<SourceSite>> spriteTiles = new ArrayList<>();
    /** The program's other operands that name a palette, palette memory or {@code CELL_PALETTE}. */
    final List<Expr<SourceSite>> expressions = new ArrayList<>();
    /** The variables that may be written other than as an instruction's first operand. */
    final List<Symbol> pointedAt = new ArrayList<>();
    /** The label of each map with a sheet, by the index of the item that holds its cells. */
    final Map<Integer, Symbol.Label> maps = new HashMap<>();

    PaletteStatements(List<PlacedItem> items, ExpressionSymbols names, PaletteSymbols palettes) {
        RegisterSourceTracker registers = new RegisterSourceTracker();
        Symbol.Label map = null;
        for (int i = 0; i < items.size(); i++) {
            PlacedItem placed = items.get(i);
            Store store = storeOf(placed, registers, names);
            registers.update(placed);
            boolean explained = store != null && add(store);
            if (placed.item() instanceof SectionItem.LabelDefinition mark) {
                // A map with no sheet has banks, and shows each tile only in the palettes that were chosen for it.
                Map<String, Symbol> members = mark.label().members();
                map = members.containsKey("base") && !members.containsKey("banks") ? mark.label() : null;
            } else if (map != null) {
                maps.put(i, map);
                map = null;
                explained = true;
            }
            addOperands(placed, explained, names, palettes);
        }
    }

    /** Returns whether the store moves a value to a sprite's palette. */
    private boolean add(Store store) {
        stores.add(store);
        if (store.value() != null && PaletteSymbols.hasSpriteField(store.place(), "tile")) {
            spriteTiles.add(store.value());
        }
        boolean ofSprite = PaletteSymbols.hasSpriteField(store.place(), "palette");
        if (PaletteSymbols.hasStandard(store.place(), "text_ink")) {
            inkStores.add(store);
        } else if (ofSprite) {
            spritePaletteStores.add(store);
        }
        return ofSprite && store.value() != null;
    }

    private void addOperands(PlacedItem placed, boolean explained, ExpressionSymbols names, PaletteSymbols palettes) {
        DecodedInstruction decoded = placed.decoded();
        Operation operation = decoded == null ? null : decoded.instruction().operation();
        if (operation != null
                && operation.hasShortForm()
                && SymbolTable.isGenerated(placed.item().expressions().get(0))) {
            return;
        }
        for (Expr<SourceSite> expr : placed.item().expressions()) {
            boolean points =
                    operation == Operation.LEA || operation == Operation.XCHG || !(expr instanceof Expr.Memory);
            boolean scanned = !explained && !expr.at().inLibrary();
            if (expr instanceof Expr.Reg || expr instanceof Expr.Literal || !(points || scanned)) {
                continue;
            }
            boolean concernsPalettes = false;
            for (Symbol symbol : names.in(expr)) {
                if (points && symbol instanceof Symbol.Var) {
                    pointedAt.add(symbol);
                }
                concernsPalettes |= palettes.concernsPalettes(symbol);
            }
            if (scanned && concernsPalettes) {
                expressions.add(expr);
            }
        }
    }

    private static @Nullable Store storeOf(
            PlacedItem placed, RegisterSourceTracker registers, ExpressionSymbols names) {
        DecodedInstruction decoded = placed.decoded();
        if (decoded == null) {
            return null;
        }
        List<Expr<SourceSite>> operands = placed.item().expressions();
        Operation operation = decoded.instruction().operation();
        return !operands.isEmpty()
                        && operands.get(0) instanceof Expr.Memory
                        && operation.roles().get(0).writes()
                ? new Store(
                        placed.item().site(),
                        names.in(operands.get(0)),
                        operation == Operation.MOV ? registers.sourceOf(operands.get(1)) : null)
                : null;
    }
}
