package jobcon.assembler.asset;

import java.nio.file.Path;
import java.util.List;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.spec.cart.Graphics;

/** What a build made of its sheets, and what it was told about its maps. An error elsewhere takes none of it away. */
public record Art(Graphics graphics, List<Sheet> sheets, List<MapLine> maps) {
    public static final Art NONE = new Art(Graphics.NONE, List.of(), List.of());

    /** A {@code .map} whose file was found, sound or not. The path is absolute, or {@code std/NAME}. */
    public record MapLine(String name, Path file, MapOptions options) {}

    public Art {
        sheets = List.copyOf(sheets);
        maps = List.copyOf(maps);
    }
}
