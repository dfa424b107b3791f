package jobcon.assembler.asset.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    private final short[] usedValues;
    private final List<Integer> palette;

    /** Takes ownership of the array. The palette is empty unless the image is indexed. */
    QuantisedImage(int width, short[] inks, List<Integer> palette) {
        this.width = width;
        this.usedValues = inks;
        this.palette = List.copyOf(palette);
    }

    int width() {
        return width;
    }

    int height() {
        return usedValues.length / width;
    }

    public boolean indexed() {
        return !palette.isEmpty();
    }

    /** The file's own palette, as 15-bit colours or {@link #TRANSPARENT}. */
    public List<Integer> palette() {
        return palette;
    }

    public int pixel(int x, int y) {
        return usedValues[y * width + x];
    }

    public int colour(int ink) {
        return indexed() && ink != TRANSPARENT ? palette.get(ink) : ink;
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
                int ink = pixel(x, y);
                if (ink != TRANSPARENT && !seen.get(ink)) {
                    seen.set(ink);
                    found.add(ink);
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
    public List<Integer> colours(List<Integer> someInks) {
        Set<Integer> colours = new LinkedHashSet<>();
        for (int ink : someInks) {
            colours.add(colour(ink));
        }
        return List.copyOf(colours);
    }

    public static String hex(int colour) {
        return Hex.literal(VideoSpec.rgb(colour), 6);
    }
}
