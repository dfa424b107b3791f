package jobcon.assembler.dis;

import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import jobcon.spec.cart.CartridgeGraphics;
import jobcon.spec.machine.VideoSpec;
import jobcon.spec.support.Hex;

/** Writes palettes and tiles, each pinned to its number. */
final class GraphicsDirectiveWriter {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int TILES_ACROSS = 8;
    private static final int ROW_BYTES = VideoSpec.TILE_BYTES / VideoSpec.TILE_SIDE;

    private GraphicsDirectiveWriter() {}

    static void write(AssemblyTextBuilder text, CartridgeGraphics graphics, DisassemblyNames names) {
        text.gap();
        for (CartridgeGraphics.Palette palette : graphics.palettes()) {
            text.declaration(".palette", arguments(palette, names));
        }
        for (CartridgeGraphics.TileRun run : graphics.tiles()) {
            byte[] pixels = run.pixels().toArray();
            int count = pixels.length / VideoSpec.TILE_BYTES;
            int inFullRows = count - count % TILES_ACROSS;
            sheet(text, names, run.first(), pixels, 0, inFullRows);
            sheet(text, names, run.first(), pixels, inFullRows, count);
        }
    }

    private static String arguments(CartridgeGraphics.Palette palette, DisassemblyNames names) {
        List<Integer> colours = palette.colours();
        StringJoiner arguments = new StringJoiner(", ").add(names.claim("palette_" + palette.number(), ""));
        int last = colours.size() - 1;
        while (last > 1 && colours.get(last) == 0) {
            last--;
        }
        colours.subList(1, last + 1).forEach(colour -> arguments.add(Hex.literal(VideoSpec.rgb(colour), 6)));
        if (colours.get(0) != 0) {
            arguments.add("zero = " + Hex.literal(VideoSpec.rgb(colours.get(0)), 6));
        }
        return arguments.add("at = " + palette.number()).toString();
    }

    private static void sheet(
            AssemblyTextBuilder text, DisassemblyNames names, int first, byte[] pixels, int from, int to) {
        if (from == to) {
            return;
        }
        text.gap();
        text.declaration(".tiles", names.claim("tiles_" + (first + from), "") + ", at = " + (first + from));
        for (int left = from; left < to; left += TILES_ACROSS) {
            for (int y = 0; y < VideoSpec.TILE_SIDE; y++) {
                StringJoiner row = new StringJoiner(" ");
                for (int tile = left; tile < Math.min(to, left + TILES_ACROSS); tile++) {
                    int at = tile * VideoSpec.TILE_BYTES + y * ROW_BYTES;
                    row.add(HEX.formatHex(pixels, at, at + ROW_BYTES).replace('0', '.'));
                }
                text.statement(".pixels \"" + row + "\"", y == 0 ? Integer.toString(first + left) : "");
            }
        }
        text.line(".end");
    }
}
