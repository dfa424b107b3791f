package jobcon.spec.machine;

import java.util.List;

/** The palettes that apply where a cartridge defines none. */
public final class DefaultPalettes {
    /** Palette 0 as {@code $RRGGBB}. Colour 0 is transparent, and the font is drawn in colour 1. */
    public static final List<Integer> COLOURS = List.of(
            0x000000, 0xFFFFFF, 0xADB5C6, 0x5A637B, 0x181829, 0x21398C, 0x397BEF, 0x6BDEFF, 0x187B4A, 0x63D64A,
            0xFFE752, 0xFF9421, 0xE73139, 0x8C4A29, 0xFF94B5, 0x9442CE);

    private DefaultPalettes() {}

    /** A 15-bit colour. Palette n is palette 0 with its colour n as colour 1, so text can be any of them. */
    public static int colour(int palette, int index) {
        return VideoSpec.colour(COLOURS.get(index == 1 && palette > 0 ? palette : index));
    }
}
