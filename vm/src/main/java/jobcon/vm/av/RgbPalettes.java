package jobcon.vm.av;

import static jobcon.spec.machine.VideoSpec.COLOURS_PER_PALETTE;
import static jobcon.spec.machine.VideoSpec.PALETTES;

import java.util.Arrays;
import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MachineRevision;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.MemoryView;

/** Palette RAM as {@code $FFRRGGBB}. A transparent colour is 0. */
final class RgbPalettes {
    private static final int OPAQUE = 0xFF000000;

    final int[][] ofSprites = new int[PALETTES][COLOURS_PER_PALETTE];
    /** Differs from the sprites' table in colour 0 of an opaque palette. */
    final int[][] ofLayers = new int[PALETTES][COLOURS_PER_PALETTE];

    int backdrop;

    private final MemoryView memory;
    private final MachineRevision revision;
    private final int[] words = new int[PALETTES * COLOURS_PER_PALETTE];

    RgbPalettes(MemoryView memory, MachineRevision revision) {
        this.memory = memory;
        this.revision = revision;
        Arrays.fill(words, -1);
    }

    /** Brings the tables up to date, and returns a bit for each palette that has changed. */
    int update() {
        backdrop = OPAQUE | VideoSpec.rgb(memory.register(IoRegister.BACKDROP));
        int changed = 0;
        for (int i = 0; i < words.length; i++) {
            int word = memory.ramWordAt(MemoryMap.PALETTES + 2 * i);
            if (word != words[i]) {
                words[i] = word;
                int rgb = OPAQUE | VideoSpec.rgb(word);
                int palette = i / COLOURS_PER_PALETTE;
                int colour = i % COLOURS_PER_PALETTE;
                ofSprites[palette][colour] = colour == 0 ? 0 : rgb;
                ofLayers[palette][colour] = colour == 0 && !VideoSpec.isOpaque(word, revision) ? 0 : rgb;
                changed |= 1 << palette;
            }
        }
        return changed;
    }
}
