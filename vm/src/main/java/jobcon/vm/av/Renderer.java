package jobcon.vm.av;

import java.util.Arrays;
import jobcon.spec.machine.VideoSpec;
import jobcon.vm.core.Machine;
import jobcon.vm.core.MemoryView;

/** Renders a machine's picture from the current contents of its memory. */
public final class Renderer {
    public static final int PIXELS = VideoSpec.WIDTH * VideoSpec.HEIGHT;

    private final Bitmap screen = new Bitmap(VideoSpec.WIDTH, VideoSpec.HEIGHT);
    private final RgbPalettes palettes;
    private final SpriteRenderer sprites;
    private final LayerReader back;
    private final LayerReader front;
    private final LayerCache cache;
    private final LayerOverlay overlay;

    public Renderer(Machine machine) {
        MemoryView memory = machine.memory();
        DecodedTiles tiles = new DecodedTiles(machine.cartridge().graphics());
        palettes = new RgbPalettes(memory, machine.cartridge().revision());
        sprites = new SpriteRenderer(memory, machine.cartridge().graphics(), tiles, palettes, screen);
        back = new LayerReader(TileLayer.BACK, memory);
        front = new LayerReader(TileLayer.FRONT, memory);
        cache = new LayerCache(tiles, palettes, screen);
        overlay = new LayerOverlay(tiles, palettes, screen);
    }

    /** The picture, row by row, as {@code $FFRRGGBB}. The next call draws into the same array. */
    public int[] render() {
        cache.recolour(palettes.update());
        sprites.sort();
        if (back.hidden() || sprites.anyAtDepths(SpriteRenderer.FARTHEST, VideoSpec.DEPTH_BACK)) {
            Arrays.fill(screen.pixels, palettes.backdrop);
            sprites.drawDepths(SpriteRenderer.FARTHEST, VideoSpec.DEPTH_BACK);
            back.draw(overlay);
        } else {
            back.draw(cache);
        }
        sprites.drawDepths(VideoSpec.DEPTH_BACK - 1, VideoSpec.DEPTH_FRONT + 1);
        front.draw(overlay);
        sprites.drawDepths(VideoSpec.DEPTH_FRONT, SpriteRenderer.NEAREST);
        return screen.pixels;
    }
}
