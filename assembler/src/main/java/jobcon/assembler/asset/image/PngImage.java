package jobcon.assembler.asset.image;

import java.util.List;
import jobcon.assembler.asset.AssetException;

/** A decoded PNG file in full colour, before reduction to the machine's 15 bits. Colours are {@code $AARRGGBB}. */
public final class PngImage {
    private final int width;
    private final int[] samples;
    private final List<Integer> palette;

    public PngImage(byte[] png) throws AssetException {
        PngChunks file = new PngChunks(png);
        width = file.width;
        samples = new int[file.width * file.height];
        palette = PngDecoder.paletteOf(file);
        PngDecoder.read(file, (at, sample) -> samples[at] = sample);
    }

    /** Whether a build treats a colour as transparent. {@code key} is the value of {@code transparent =}, or -1. */
    public static boolean isTransparent(int argb, int key) {
        return argb >>> 24 < 0x80 || (argb & 0xFFFFFF) == key;
    }

    public int width() {
        return width;
    }

    public int height() {
        return samples.length / width;
    }

    /** Empty unless the file is indexed. */
    public List<Integer> palette() {
        return palette;
    }

    /** A pixel's palette index, or its colour if there is no palette. */
    public int sample(int x, int y) {
        return samples[y * width + x];
    }

    public int argb(int x, int y) {
        return palette.isEmpty() ? sample(x, y) : palette.get(sample(x, y));
    }
}
