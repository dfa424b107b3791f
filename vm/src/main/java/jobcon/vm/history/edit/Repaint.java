package jobcon.vm.history.edit;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.AssetLayout.TileMap;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Video;
import jobcon.vm.core.Machine;

/** Palettes and maps are shown from copies in RAM. Before a swap, this updates the words that the game has not changed. */
final class Repaint {
    private static final int COLUMNS = 64;
    private static final int ROWS = 32;

    /** Fewer different words than this could be in memory by chance. */
    private static final int TELLING_WORDS = 3;

    /** A map is still recognized with one cell in so many changed, such as coins that were taken. */
    private static final int CELLS_PER_MISMATCH = 4;

    private final Machine machine;

    private Repaint(Machine machine) {
        this.machine = machine;
    }

    /** @param machine with a cartridge that the edition fits */
    static void apply(Machine machine, Edition next) {
        Repaint repaint = new Repaint(machine);
        Cartridge old = machine.cartridge();
        for (int number = 0; number < Video.PALETTES; number++) {
            repaint.palette(number, colours(old, number), colours(next.cartridge(), number));
        }
        for (TileMap map : next.knownAssets().maps()) {
            repaint.map(map, cells(old, map), cells(next.cartridge(), map));
        }
    }

    private void palette(int number, int[] old, int[] next) {
        if (Arrays.equals(old, next)) {
            return;
        }
        replaceRun(MemoryMap.PALETTES + number * MemoryMap.PALETTE_SIZE, old, next);
        if (Arrays.stream(old).distinct().count() >= TELLING_WORDS) {
            // A fade keeps the true colours in a variable.
            for (int at = MemoryMap.RAM; at <= MemoryMap.RAM_SIZE - MemoryMap.PALETTE_SIZE; at++) {
                if (holds(at, old)) {
                    replaceRun(at, old, next);
                }
            }
        }
    }

    private boolean holds(int address, int[] words) {
        int same = 0;
        while (same < words.length && machine.peekWord(address + 2 * same) == words[same]) {
            same++;
        }
        return same == words.length;
    }

    private void replaceRun(int address, int[] old, int[] next) {
        for (int i = 0; i < old.length; i++) {
            replace(address + 2 * i, old[i], next[i]);
        }
    }

    private void map(TileMap map, int[] old, int[] next) {
        if (Arrays.equals(old, next)
                || map.width() > COLUMNS
                || map.height() > ROWS
                || Arrays.stream(old).filter(cell -> cell != 0).count() < TELLING_WORDS) {
            return;
        }
        for (int layer : new int[] {MemoryMap.LAYER0, MemoryMap.LAYER1}) {
            cornerOf(map, old, layer).ifPresent(corner -> {
                for (int i = 0; i < old.length; i++) {
                    replace(cellAddress(layer, corner, map, i), old[i], next[i]);
                }
            });
        }
    }

    /** The cell of a layer at which a map is drawn: the one place that matches best, if that is well enough. */
    private OptionalInt cornerOf(TileMap map, int[] cells, int layer) {
        int[] drawn =
                IntStream.range(0, cells.length).filter(i -> cells[i] != 0).toArray();
        int fewest = drawn.length / CELLS_PER_MISMATCH + 1;
        OptionalInt best = OptionalInt.empty();
        for (int corner = 0; corner < COLUMNS * ROWS; corner++) {
            int mismatches = 0;
            for (int i = 0; i < drawn.length && mismatches <= fewest; i++) {
                mismatches += machine.peekWord(cellAddress(layer, corner, map, drawn[i])) == cells[drawn[i]] ? 0 : 1;
            }
            if (mismatches <= fewest) {
                best = mismatches < fewest ? OptionalInt.of(corner) : OptionalInt.empty();
                fewest = mismatches;
            }
        }
        return best;
    }

    private static int cellAddress(int layer, int corner, TileMap map, int index) {
        int column = (corner + index % map.width()) % COLUMNS;
        int row = (corner / COLUMNS + index / map.width()) % ROWS;
        return layer + 2 * (row * COLUMNS + column);
    }

    private void replace(int address, int old, int next) {
        if (machine.peekWord(address) == old) {
            machine.poke(address, next);
            machine.poke(address + 1, next >> Byte.SIZE);
        }
    }

    private static int[] colours(Cartridge cartridge, int number) {
        return cartridge.graphics().palettes().stream()
                .filter(own -> own.number() == number)
                .findFirst()
                .map(own -> own.colours().stream().mapToInt(Integer::intValue))
                .orElseGet(
                        () -> IntStream.range(0, Video.COLOURS_PER_PALETTE).map(i -> DefaultPalettes.colour(number, i)))
                .toArray();
    }

    private static int[] cells(Cartridge cartridge, TileMap map) {
        Bytes rom = map.inDataRom() ? cartridge.dataRom() : cartridge.program().rom();
        int start = map.address() - (map.inDataRom() ? 0 : MemoryMap.ROM);
        return IntStream.range(0, map.width() * map.height())
                .map(i -> rom.get(start + 2 * i) | rom.get(start + 2 * i + 1) << Byte.SIZE)
                .toArray();
    }
}
