package jobcon.assembler.asset.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import jobcon.spec.machine.VideoSpec;
import jobcon.spec.support.Hex;

/**
 * A decoded image in the machine's colours. Each pixel's value is an index into the file's palette if the file has one,
 * and otherwise a 15-bit colour.
 */
public final class QuantisedImage {
    /** The value of a transparent pixel, and the colour of a transparent palette entry. */
    public static final int TRANSPARENT = -1;

    private final int width;
    private final short[] pixels;
    private final List<Integer> palette;

    /** Takes ownership of the array. The palette is empty unless the image is indexed. */
    QuantisedImage(int width, short[] pixels, List<Integer> palette) {
        this.width = width;
        this.pixels = pixels;
        this.palette = List.copyOf(palette);
    }

    int width() {
        return width;
    }

    int height() {
        return pixels.length / width;
    }

    public boolean indexed() {
        return !palette.isEmpty();
    }

    /** The file's own palette, as 15-bit colours or {@link #TRANSPARENT}. */
    public List<Integer> palette() {
        return palette;
    }

    public int pixel(int x, int y) {
        return pixels[y * width + x];
    }

    public int colour(int value) {
        return indexed() && value != TRANSPARENT ? palette.get(value) : value;
    }

    /**
     * The distinct opaque pixel values in a rectangle: in palette order if indexed, otherwise in order of first
     * appearance.
     */
    public List<Integer> usedValuesIn(int left, int top, int columns, int rows) {
        BitSet seen = new BitSet();
        List<Integer> found = new ArrayList<>();
        for (int y = top; y < top + rows; y++) {
            for (int x = left; x < left + columns; x++) {
                int value = pixel(x, y);
                if (value != TRANSPARENT && !seen.get(value)) {
                    seen.set(value);
                    found.add(value);
                }
            }
        }
        if (indexed()) {
            found.sort(null);
        }
        return found;
    }

    public List<Integer> usedValues() {
        return usedValuesIn(0, 0, width, height());
    }

    /** The distinct colours of some pixel values, in order. */
    public List<Integer> colours(List<Integer> values) {
        return values.stream().map(this::colour).distinct().toList();
    }

    public static String hex(int colour) {
        return Hex.literal(VideoSpec.rgb(colour), 6);
    }
}
