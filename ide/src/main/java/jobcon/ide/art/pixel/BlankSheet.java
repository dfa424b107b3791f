package jobcon.ide.art.pixel;

import java.util.List;
import java.util.stream.IntStream;
import jobcon.spec.machine.DefaultPalettes;

/** An indexed PNG file with nothing drawn, and the machine's default colours to draw in. */
public final class BlankSheet {
    private static final int OPAQUE = 0xFF000000;

    private BlankSheet() {}

    public static byte[] png(int width, int height) {
        List<Integer> entries = IntStream.range(0, DefaultPalettes.COLOURS.size())
                .mapToObj(entry -> entry == 0 ? 0 : OPAQUE | DefaultPalettes.COLOURS.get(entry))
                .toList();
        Bitmap bitmap = Bitmap.of(width, height, new Colours(entries, Colours.NO_KEY), (x, y) -> 0);
        return new SheetFile(bitmap, true).encode();
    }
}
