package jobcon.assembler.ink;

import static jobcon.assembler.ink.PaletteSymbols.hasStandard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.ExpressionSymbols;
import jobcon.assembler.ink.PaletteStatements.Store;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.PlacedItem;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import org.jspecify.annotations.Nullable;

/**
 * Analyses how a program's code and data use palettes. A palette given by number, as in {@code print 1, 1, "HI", 10},
 * is expected to have its default colours. A palette given by name is expected to have its owner's colours.
 */
final class PaletteUsage {
    private static final int PALETTE_BYTES = 2 * VideoSpec.COLOURS_PER_PALETTE;

    /** The inks that are given by number, each with its first use. */
    final Map<Integer, SourceSite> numberedInks = new TreeMap<>();

    /** The palettes that are given by name as inks. */
    final Set<Integer> namedInks = new HashSet<>();

    /** The palettes that are given by name to sprites. */
    final Set<Integer> namedForSprites = new HashSet<>();

    /** The palettes that are given by number for anything but text. */
    final Set<Integer> numbered = new HashSet<>();

    /** The palettes that are used for more than showing art, so that the order of their colours may matter. */
    final Set<Integer> inspected = new HashSet<>();

    /** The first place where an ink is chosen that may be any of the sixteen. */
    @Nullable
    SourceSite runTimeInk;

    /** Whether the program accesses {@code PALETTES} at an address that cannot be traced to one palette. */
    boolean recoloursAny;

    /** Whether art may be shown in a palette other than its own. */
    boolean swapsPalettes;

    private final ExpressionEvaluator values;
    private final ExpressionSymbols names;
    private final PaletteSymbols paletteSymbols;
    private final TilePaletteMap tiles;
    private final Map<Symbol, List<Store>> storesByPlace = new HashMap<>();
    /** The sections whose stores are not in the tables yet. */
    private final List<PaletteStatements> sections = new ArrayList<>();

    private final Deque<Store> inkStores = new ArrayDeque<>();
    private final Set<Symbol> pointedAt = new HashSet<>();
    private final Set<Symbol> traced = new HashSet<>();

    PaletteUsage(LaidOutProgram program, TilePaletteMap tiles) {
        this.tiles = tiles;
        values = program.values();
        names = new ExpressionSymbols(values.resolver(), ExpressionSymbols.Mode.LAST_NAMES);
        paletteSymbols = new PaletteSymbols(program);
        numbered.addAll(program.expanded().imports().palettesGivenByNumber());
        for (Map<Section, List<PlacedItem>> memory : List.of(program.rom(), program.dataRom())) {
            memory.forEach((section, items) -> scanSection(
                    program.memo(section)
                            .get(PaletteStatements.class, () -> new PaletteStatements(items, names, paletteSymbols)),
                    items));
        }
        while (!inkStores.isEmpty()) {
            traceInk(inkStores.remove());
        }
        inspected.addAll(namedInks);
    }

    private void scanSection(PaletteStatements section, List<PlacedItem> items) {
        sections.add(section);
        section.maps.forEach((cells, map) -> scanMap(map, items.get(cells)));
        for (int i = 0; i < section.expressions.size(); i++) {
            scanExpression(section.expressions.get(i));
        }
        inkStores.addAll(section.inkStores);
        if (!section.spritePaletteStores.isEmpty()) {
            boolean showsGlyphs = false;
            for (Expr<SourceSite> tile : section.spriteTiles) {
                showsGlyphs |= isGlyph(constant(tile).orElse(0));
            }
            for (Store store : section.spritePaletteStores) {
                scanSpritePalette(store, showsGlyphs);
            }
        }
    }

    /** Most programs have no ink to trace through a variable, so these tables are made on demand. */
    private void indexStores() {
        for (PaletteStatements section : sections) {
            pointedAt.addAll(section.pointedAt);
            for (Store store : section.stores) {
                for (Symbol place : store.place()) {
                    storesByPlace
                            .computeIfAbsent(place, none -> new ArrayList<>())
                            .add(store);
                }
            }
        }
        sections.clear();
    }

    private static boolean isGlyph(int tile) {
        return tile > 0 && tile < VideoSpec.FIRST_FREE_TILE;
    }

    /** In a block that shows the font's glyphs as sprites, a sprite's palette is an ink. */
    private void scanSpritePalette(Store store, boolean showsGlyphs) {
        Expr<SourceSite> value = store.value();
        OptionalInt number = value == null ? OptionalInt.empty() : constant(value);
        if (value == null || number.isEmpty()) {
            swapsPalettes |= value == null || !value.at().inLibrary();
            return;
        }
        int palette = Math.floorMod(number.getAsInt(), VideoSpec.PALETTES);
        Set<Integer> named = paletteSymbols.palettes(names.in(value));
        if (named.isEmpty() && showsGlyphs) {
            numberedInks.putIfAbsent(palette, usersSite(value.at()));
        } else if (named.isEmpty()) {
            numbered.add(palette);
            swapsPalettes = true;
        } else {
            namedForSprites.add(palette);
            swapsPalettes |= !tiles.showsArt(palette);
            if (showsGlyphs || !named.equals(Set.of(palette))) {
                inspected.addAll(named);
                inspected.add(palette);
            }
        }
    }

    private void scanMap(Symbol.Label map, PlacedItem cells) {
        int base = map.members().get("base") instanceof Symbol.Computed member
                ? (int) member.value.applyAsLong(map.site())
                : 0;
        for (int at = 0; at + 1 < cells.bytes().length(); at += 2) {
            int cell = cells.bytes().get(at) | cells.bytes().get(at + 1) << 8;
            int tile = cell & VideoSpec.CELL_TILE;
            if (tile != 0 && paletteOfCell(cell) != tiles.paletteOf((base + tile) % VideoSpec.TILES)) {
                numbered.add(paletteOfCell(cell));
                swapsPalettes = true;
            }
        }
    }

    private void scanExpression(Expr<SourceSite> expr) {
        Set<Symbol> symbols = names.in(expr);
        Set<Integer> named = paletteSymbols.palettes(symbols);
        if (!named.isEmpty()) {
            if (!paletteSymbols.hasSheet(symbols)) {
                inspected.addAll(named);
            }
        } else if (hasStandard(symbols, "PALETTES") || hasStandard(symbols, "fade_palettes")) {
            scanColourAddress(expr);
        } else if (hasStandard(symbols, "CELL_PALETTE")) {
            constant(expr).ifPresent(cell -> scanCell(cell, expr.at()));
        }
    }

    private void scanColourAddress(Expr<SourceSite> expr) {
        Expr<SourceSite> address = expr instanceof Expr.Memory<SourceSite> memory ? memory.address() : expr;
        int palette = Math.floorDiv(constant(address).orElse(0) - MemoryMap.PALETTES, PALETTE_BYTES);
        boolean known = palette >= 0 && palette < VideoSpec.PALETTES;
        if (known) {
            numbered.add(palette);
            inspected.add(palette);
        }
        recoloursAny |= !known || !(expr instanceof Expr.Memory);
    }

    /** A cell whose palette is a number, as in {@code 'A' + 10 * CELL_PALETTE}. */
    private void scanCell(int cell, SourceSite site) {
        int tile = cell & VideoSpec.CELL_TILE;
        int palette = paletteOfCell(cell);
        // With tile 0, the tile is added as the game runs. CELL_PALETTE alone is a factor, and not palette 1.
        if (isGlyph(tile) || (tile == 0 && palette > 1)) {
            numberedInks.putIfAbsent(palette, site);
        } else if (tile != 0) {
            numbered.add(palette);
            swapsPalettes = true;
        }
    }

    private static int paletteOfCell(int cell) {
        return (cell >> VideoSpec.CELL_PALETTE_SHIFT) & (VideoSpec.PALETTES - 1);
    }

    /** Follows a stored ink back to the constants that it may come from, through variables and tables. */
    private void traceInk(Store store) {
        Expr<SourceSite> value = store.value();
        if (value != null && (addConstantInk(value, store.site()) || hasStandard(names.in(value), "text_ink"))) {
            return;
        }
        boolean complete = false;
        for (Symbol source : value instanceof Expr.Memory ? names.in(value) : Set.<Symbol>of()) {
            if (source instanceof Symbol.Label table) {
                complete = addTableOfInks(table, store.site());
            } else if (source instanceof Symbol.Typed) {
                indexStores();
                // A store through a pointer is not seen, and a field may be copied with its struct.
                complete = source instanceof Symbol.Var && !pointedAt.contains(source);
                for (Store earlier :
                        traced.add(source) ? storesByPlace.getOrDefault(source, List.of()) : List.<Store>of()) {
                    inkStores.add(new Store(store.site(), earlier.place(), earlier.value()));
                }
            }
        }
        if (!complete && runTimeInk == null) {
            runTimeInk = usersSite(store.site());
        }
    }

    private boolean addTableOfInks(Symbol.Label table, SourceSite use) {
        if (traced.add(table)) {
            table.data.forEach(data -> data.expressions().forEach(entry -> addConstantInk(entry, use)));
        }
        return !table.data.isEmpty()
                && table.data.stream().noneMatch(data -> data.expressions().isEmpty());
    }

    private boolean addConstantInk(Expr<SourceSite> expr, SourceSite use) {
        OptionalInt ink = constant(expr);
        if (ink.isPresent() && ink.getAsInt() >= 0 && ink.getAsInt() < VideoSpec.PALETTES) {
            if (paletteSymbols.palettes(names.in(expr)).isEmpty()) {
                numberedInks.putIfAbsent(ink.getAsInt(), usersSite(use));
            } else {
                namedInks.add(ink.getAsInt());
            }
        }
        return ink.isPresent();
    }

    /** For a line of a library macro, the program's call of it. */
    private static SourceSite usersSite(SourceSite site) {
        LineOrigin.Cause cause = site.origin().cause();
        return site.inLibrary() && cause != null ? usersSite(cause.site()) : site;
    }

    /** Empty for a register, for memory, and for an address with a register in it. */
    private OptionalInt constant(Expr<SourceSite> expr) {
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
