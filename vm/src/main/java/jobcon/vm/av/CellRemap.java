package jobcon.vm.av;

import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.MemoryView;

/** A layer's remap table, as a lookup that is filled once for each picture. */
final class CellRemap {
    private static final int FLIPS = VideoSpec.CELL_FLIP_X | VideoSpec.CELL_FLIP_Y;
    private static final int WORD = 2;

    /** For each cell without its flips, the bits that the table changes. */
    private final char[] differences = new char[VideoSpec.CELL_FLIP_X];

    private final char[] listed = new char[VideoSpec.MOST_REMAPPED_CELLS];
    private int count;

    /** @param table its address; 0 for none */
    void read(MemoryView memory, int table) {
        for (int i = 0; i < count; i++) {
            differences[listed[i]] = 0;
        }
        count = table == 0 ? 0 : Math.min(memory.wordAt(table), VideoSpec.MOST_REMAPPED_CELLS);
        for (int i = 0; i < count; i++) {
            int cell = memory.wordAt(table + WORD * (1 + i)) & ~FLIPS;
            listed[i] = (char) cell;
            differences[cell] = (char) (cell ^ memory.wordAt(table + WORD * (1 + count + i)));
        }
    }

    void apply(int[] cells) {
        if (count > 0) {
            for (int i = 0; i < cells.length; i++) {
                cells[i] ^= differences[cells[i] & ~FLIPS];
            }
        }
    }
}
