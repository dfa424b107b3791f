package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.HEIGHT;
import static jobcon.spec.machine.VideoSpec.LAYER_COLUMNS;
import static jobcon.spec.machine.VideoSpec.LAYER_ROWS;
import static jobcon.spec.machine.VideoSpec.TILE_SIDE;
import static jobcon.spec.machine.VideoSpec.WIDTH;

import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.MemoryView;

/** Reads a tile layer from memory in {@linkplain LayerBand bands}, from the top of the screen down. */
final class LayerReader {
    private static final int WORD = 2;

    private final TileLayer layer;
    private final MemoryView memory;
    private final CellRemap remap = new CellRemap();
    private final LayerBand band = new LayerBand();
    private int firstTile;
    private int bankTable;
    private boolean scrollsByLine;

    LayerReader(TileLayer layer, MemoryView memory) {
        this.layer = layer;
        this.memory = memory;
    }

    boolean hidden() {
        return (memory.register(layer.mode()) & VideoSpec.LAYER_HIDDEN) != 0;
    }

    /** Gives each band to a painter. The bands cover the screen, unless the layer is hidden. */
    void draw(LayerBand.Painter painter) {
        if (hidden()) {
            return;
        }
        remap.read(memory, memory.register(layer.remap()));
        firstTile = memory.register(layer.base());
        bankTable = memory.register(layer.banks());
        scrollsByLine = (memory.register(layer.mode()) & VideoSpec.LAYER_LINE_SCROLL) != 0;
        for (int line = 0; line < HEIGHT; line += band.lines) {
            readBand(line);
            painter.paint(band);
        }
    }

    private void readBand(int line) {
        int left = scrollX(line);
        int scrollY = scrollY(line);
        int tileLine = (line + scrollY) % TILE_SIDE;
        int most = Math.min(TILE_SIDE - tileLine, HEIGHT - line);
        int lines = scrollsByLine ? 1 : most;
        while (lines < most && scrollX(line + lines) == left && scrollY(line + lines) == scrollY) {
            lines++;
        }
        int spareColumns =
                VideoSpec.showsSpareRow(line, scrollY, memory.register(layer.y()), memory.register(layer.spareRow()))
                        ? memory.register(layer.spareWidth())
                        : 0;
        int row = (line + scrollY) / TILE_SIDE % LAYER_ROWS;
        band.top = line;
        band.lines = lines;
        band.left = left % (LAYER_COLUMNS * TILE_SIDE);
        band.row = spareColumns > 0 ? LayerBand.SPARE_ROW : row;
        band.tileLine = tileLine;
        band.count = (left % TILE_SIDE + WIDTH + TILE_SIDE - 1) / TILE_SIDE;
        readCells(layer.cells() + row * LAYER_COLUMNS * WORD, spareColumns);
    }

    private void readCells(int row, int spareColumns) {
        int first = band.left / TILE_SIDE;
        int[] cells = band.cells;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = memory.ramWordAt(row + (first + i & LAYER_COLUMNS - 1) * WORD);
        }
        for (int i = 0; spareColumns > 0 && i < cells.length; i++) {
            int column = first + i & LAYER_COLUMNS - 1;
            if (column < spareColumns) {
                cells[i] = memory.wordAt(memory.register(layer.spare()) + VideoSpec.spareOffset(column));
            }
        }
        remap.apply(cells);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = resolve(cells[i]);
        }
    }

    private int resolve(int cell) {
        if ((cell & VideoSpec.CELL_TILE) == 0) {
            return ResolvedCell.EMPTY;
        }
        if (bankTable == 0) {
            return ResolvedCell.of(
                    cell, firstTile + (cell & VideoSpec.CELL_TILE), cell >> VideoSpec.CELL_PALETTE_SHIFT);
        }
        int bank = memory.wordAt(bankTable + VideoSpec.bankOf(cell) * WORD);
        return ResolvedCell.of(cell, bank + (cell & VideoSpec.CELL_OFFSET), bank >> VideoSpec.BANK_PALETTE_SHIFT);
    }

    private int scrollX(int line) {
        return scroll(memory.register(layer.x()), 2 * line);
    }

    private int scrollY(int line) {
        return scroll(memory.register(layer.y()), 2 * line + 1);
    }

    /** The scroll offset: from the line-scroll table if that is enabled, or else the layer's own. */
    private int scroll(int own, int tableWord) {
        int value = scrollsByLine
                ? memory.wordAt(memory.register(layer.lines()) + tableWord * WORD)
                : VideoSpec.LINE_FOLLOWS;
        return value == VideoSpec.LINE_FOLLOWS ? own : value;
    }
}
