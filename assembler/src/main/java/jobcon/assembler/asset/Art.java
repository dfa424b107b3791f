package jobcon.assembler.asset;

import java.nio.file.Path;
import java.util.List;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.spec.cart.Graphics;

/** The graphics, sheets and {@code .map} directives of one build. They are available even if the build has errors. */
public record Art(Graphics graphics, List<Sheet> sheets, List<MapLine> maps) {
    public static final Art NONE = new Art(Graphics.NONE, List.of(), List.of());

    /** A {@code .map} directive whose file exists, valid or not. The path is absolute, or {@code std/NAME}. */
    public record MapLine(String name, Path file, MapOptions options) {}

    public Art {
        sheets = List.copyOf(sheets);
        maps = List.copyOf(maps);
    }
}
