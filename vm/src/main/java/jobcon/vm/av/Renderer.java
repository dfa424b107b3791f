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
    private final LayerOverlay overSprites;
    private final LayerOverlay overAll;

    public Renderer(Machine machine) {
        MemoryView memory = machine.memory();
        DecodedTiles tiles = new DecodedTiles(machine.cartridge().graphics());
        palettes = new RgbPalettes(memory, machine.cartridge().revision());
        sprites = new SpriteRenderer(memory, machine.cartridge().graphics(), tiles, palettes, screen);
        back = new LayerReader(TileLayer.BACK, memory);
        front = new LayerReader(TileLayer.FRONT, memory);
        cache = new LayerCache(tiles, palettes, screen);
        overSprites = new LayerOverlay(tiles, palettes, screen, sprites.covered);
        overAll = new LayerOverlay(tiles, palettes, screen, ScreenRegion.whole());
    }

    /** The picture, row by row, as {@code $FFRRGGBB}. The next call updates the same array, so do not change it. */
    public int[] render() {
        cache.recolour(palettes.update());
        sprites.sort();
        if (back.hidden()) {
            Arrays.fill(screen.pixels, palettes.backdrop);
            cache.forgetScreen();
        }
        back.draw(cache);
        // The cache includes the backdrop, so sprites behind the layer go on top, and the cells that they touch are
        // drawn again.
        if (sprites.drawDepths(SpriteRenderer.FARTHEST, VideoSpec.DEPTH_BACK)) {
            back.draw(overSprites);
        }
        sprites.drawDepths(VideoSpec.DEPTH_BACK - 1, VideoSpec.DEPTH_FRONT + 1);
        front.draw(overAll);
        sprites.drawDepths(VideoSpec.DEPTH_FRONT, SpriteRenderer.NEAREST);
        return screen.pixels;
    }
}
