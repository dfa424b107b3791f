package jobcon.assembler.asset.graphics;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import jobcon.assembler.asset.AssetException;
import jobcon.spec.machine.VideoSpec;

/** A sheet drawn in the source: rows of colour numbers, one hexadecimal digit to a pixel. */
public final class PixelRows {
    private static final int MAX_PIXELS = VideoSpec.TILES * VideoSpec.TILE_SIDE * VideoSpec.TILE_SIDE;

    private final List<String> rows = new ArrayList<>();

    /** Adds a row. A dot is colour 0, and spaces are ignored. */
    public PixelRows add(String text) throws AssetException {
        String row = text.replace(" ", "").replace('.', '0');
        for (int i = 0; i < row.length(); i++) {
            if (!HexFormat.isHexDigit(row.charAt(i))) {
                throw new AssetException(
                        "'" + Character.toString(row.codePointAt(i)) + "' is not a pixel",
                        "a pixel is a colour number from 1 to 9 or A to F, or a dot for transparent");
            }
        }
        if (!rows.isEmpty() && row.length() != width()) {
            throw new AssetException("this row has " + row.length() + " pixels, but the first has " + width());
        }
        if ((rows.size() + 1L) * row.length() > MAX_PIXELS) {
            throw AssetException.limit("these rows fill more than the machine's " + VideoSpec.TILES + " tiles");
        }
        rows.add(row);
        return this;
    }

    int width() {
        return rows.isEmpty() ? 0 : rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    int number(int x, int y) {
        return HexFormat.fromHexDigit(rows.get(y).charAt(x));
    }
}
