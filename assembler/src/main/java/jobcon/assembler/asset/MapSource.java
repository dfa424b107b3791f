package jobcon.assembler.asset;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.LongConsumer;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.assembler.asset.CellMap.Neighbours;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Imports maps from one CSV or Tiled file. The parsed XML is cached, because a Tiled file may hold a layer for each
 * level.
 */
public final class MapSource {
    private final String name;
    private final byte[] bytes;
    private final Set<Xml> layersRead = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Xml tiled;

    /** The format is detected from the contents, or else from the name's extension. */
    public MapSource(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Imports one map. Charges {@code work} for decoding, since a small file can expand to a large map. */
    public CellMap read(MapOptions options, Neighbours neighbours, LongConsumer work) throws AssetException {
        if (tiled == null) {
            work.accept(bytes.length);
            String text = TextFile.decode(bytes).text();
            if (!CellMap.isTiled(name, text)) {
                return csv(text, options, work);
            }
            tiled = Xml.parse(text, "map");
        }
        Xml layer = TiledMap.layerFor(tiled, options);
        if (!layersRead.add(layer)) {
            // Charge for the whole file again: a single layer may be nearly all of it.
            work.accept(bytes.length);
        }
        return TiledMap.read(tiled, layer, options, neighbours, work);
    }

    private static CellMap csv(String text, MapOptions options, LongConsumer work) throws AssetException {
        if (options.layer() != null || options.sheets().size() > 1) {
            throw new AssetException("a CSV map has one sheet and no named layers");
        }
        Grid grid = CsvMap.read(text, work);
        work.accept(grid.numbers.length);
        return CellMap.of(grid, Numbering.of(options.sheets().get(0)), options);
    }
}
