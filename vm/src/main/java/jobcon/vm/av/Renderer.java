package jobcon.vm.av;

import jobcon.spec.machine.IoRegister;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.Revision;
import jobcon.spec.machine.Video;
import jobcon.vm.core.Machine;
import jobcon.vm.core.MemoryView;

/** Renders a machine's picture from the current contents of its memory. */
public final class Renderer {
    public static final int PIXELS = Video.WIDTH * Video.HEIGHT;

    private static final int OPAQUE = 0xFF000000;

    private final MemoryView memory;
    private final Revision revision;
    private final Tiles tiles;
    private final Sprites sprites;
    private final Canvas canvas = new Canvas();
    private final int[] shades = new int[Video.PALETTES * Video.COLOURS_PER_PALETTE];
    private final int[] pixels = new int[PIXELS];

    public Renderer(Machine machine) {
        memory = machine.memory();
        revision = machine.cartridge().revision();
        tiles = new Tiles(machine.cartridge().graphics());
        sprites = new Sprites(memory, tiles, canvas);
    }

    /** The picture, row by row, as {@code $FFRRGGBB}. The next call draws into the same array. */
    public int[] render() {
        int opaquePalettes = opaquePalettes();
        canvas.clear();
        sprites.sort();
        sprites.drawDepths(Sprites.FARTHEST, Video.DEPTH_BACK);
        Layer.BACK.draw(memory, tiles, opaquePalettes, canvas);
        sprites.drawDepths(Video.DEPTH_BACK - 1, Video.DEPTH_FRONT + 1);
        Layer.FRONT.draw(memory, tiles, opaquePalettes, canvas);
        sprites.drawDepths(Video.DEPTH_FRONT, Sprites.NEAREST);

        for (int shade = 0; shade < shades.length; shade++) {
            shades[shade] = OPAQUE | Video.rgb(memory.wordAt(MemoryMap.PALETTES + 2 * shade));
        }
        canvas.develop(shades, OPAQUE | Video.rgb(memory.register(IoRegister.BACKDROP)), pixels);
        return pixels;
    }

    /** A bit for each palette whose colour 0 the layers show. */
    private int opaquePalettes() {
        int opaque = 0;
        for (int palette = 0; palette < Video.PALETTES; palette++) {
            if (Video.isOpaque(memory.wordAt(MemoryMap.PALETTES + palette * MemoryMap.PALETTE_SIZE), revision)) {
                opaque |= 1 << palette;
            }
        }
        return opaque;
    }
}
