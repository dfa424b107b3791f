package jobcon.assembler.asset;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import jobcon.spec.machine.Video;
import jobcon.spec.support.Hex;

/**
 * A decoded image in the machine's colours. Each pixel's value is an index into the file's palette if the file has one,
 * and otherwise a 15-bit colour.
 */
final class Picture {
    /** The value of a transparent pixel, and the colour of a transparent palette entry. */
    static final int CLEAR = -1;

    private final int width;
    private final short[] inks;
    private final List<Integer> palette;

    /** Takes ownership of the array. The palette is empty unless the image is indexed. */
    Picture(int width, short[] inks, List<Integer> palette) {
        this.width = width;
        this.inks = inks;
        this.palette = List.copyOf(palette);
    }

    int width() {
        return width;
    }

    int height() {
        return inks.length / width;
    }

    boolean indexed() {
        return !palette.isEmpty();
    }

    /** The file's own palette, as 15-bit colours or {@link #CLEAR}. */
    List<Integer> palette() {
        return palette;
    }

    int ink(int x, int y) {
        return inks[y * width + x];
    }

    int colour(int ink) {
        return indexed() && ink != CLEAR ? palette.get(ink) : ink;
    }

    /**
     * The distinct opaque pixel values in a rectangle: in palette order if indexed, otherwise in order of first
     * appearance.
     */
    List<Integer> inksIn(int left, int top, int columns, int rows) {
        BitSet seen = new BitSet();
        List<Integer> found = new ArrayList<>();
        for (int y = top; y < top + rows; y++) {
            for (int x = left; x < left + columns; x++) {
                int ink = ink(x, y);
                if (ink != CLEAR && !seen.get(ink)) {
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

    List<Integer> inks() {
        return inksIn(0, 0, width, height());
    }

    /** The distinct colours of some pixel values, in order. */
    List<Integer> colours(List<Integer> someInks) {
        Set<Integer> colours = new LinkedHashSet<>();
        for (int ink : someInks) {
            colours.add(colour(ink));
        }
        return List.copyOf(colours);
    }

    static String hex(int colour) {
        return Hex.literal(Video.rgb(colour), 6);
    }
}
