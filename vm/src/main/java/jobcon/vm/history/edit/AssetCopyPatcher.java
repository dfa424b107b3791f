package jobcon.vm.history.edit;

import java.util.Arrays;
import java.util.stream.IntStream;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.DefaultPalettes;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.Machine;

/** Before a hot swap, updates the copies of palettes and maps in RAM, except for words that the game has changed itself. */
final class AssetCopyPatcher {
    /** The fewest distinct words that identify a copy. Fewer could match by chance. */
    static final int MIN_DISTINCT_WORDS = 3;

    private AssetCopyPatcher() {}

    /** @param machine running a build that {@code next} can be hot-swapped into */
    static void apply(Machine machine, GameBuild next) {

        Cartridge old = machine.cartridge();
        for (int number = 0; number < VideoSpec.PALETTES; number++) {
            palette(machine, number, colours(old, number), colours(next.cartridge(), number));
        }
        MapCopyPatcher.apply(machine, next);
    }

    private static void palette(Machine machine, int number, int[] old, int[] next) {
        if (Arrays.equals(old, next)) {
            return;
        }
        replaceRun(machine, MemoryMap.PALETTES + number * MemoryMap.PALETTE_SIZE, old, next);
        if (Arrays.stream(old).distinct().count() >= MIN_DISTINCT_WORDS) {
            // A fade keeps the true colours in a variable.
            for (int at = MemoryMap.RAM; at <= MemoryMap.RAM_SIZE - MemoryMap.PALETTE_SIZE; at++) {
                if (holds(machine, at, old)) {
                    replaceRun(machine, at, old, next);
                }
            }
        }
    }

    private static boolean holds(Machine machine, int address, int[] words) {
        int same = 0;
        while (same < words.length && machine.peekWord(address + 2 * same) == words[same]) {
            same++;
        }
        return same == words.length;
    }

    private static void replaceRun(Machine machine, int address, int[] old, int[] next) {
        for (int i = 0; i < old.length; i++) {
            replace(machine, address + 2 * i, old[i], next[i]);
        }
    }

    static void replace(Machine machine, int address, int old, int next) {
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
                .orElseGet(() ->
                        IntStream.range(0, VideoSpec.COLOURS_PER_PALETTE).map(i -> DefaultPalettes.colour(number, i)))
                .toArray();
    }
}
