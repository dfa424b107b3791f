package jobcon.assembler.asset.map;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.LongConsumer;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.map.CellMap.MapOptions;
import jobcon.assembler.asset.map.CellMap.SiblingFiles;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/**
 * Imports maps from one CSV or Tiled file. The parsed XML is cached, because a Tiled file may hold a layer for each
 * level.
 */
public final class MapImporter {
    private final String name;
    private final byte[] bytes;
    private final Set<XmlElement> layersRead = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable XmlElement tiled;

    /** The format is detected from the contents, or else from the name's extension. */
    public MapImporter(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Imports one map. Charges {@code work} for decoding, since a small file can expand to a large map. */
    public CellMap read(MapOptions options, SiblingFiles neighbours, LongConsumer work) throws AssetException {
        if (tiled == null) {
            work.accept(bytes.length);
            String text = TextFile.decode(bytes).text();
            if (!CellMap.isTiled(name, text)) {
                return csv(text, options, work);
            }
            tiled = XmlElement.parse(text, "map");
        }
        TiledMapReader.checkShape(tiled, options.sheets());
        XmlElement layer = TiledMapReader.chooseLayer(tiled, options.layer());
        if (!layersRead.add(layer)) {
            // Charge for the whole file again: a single layer may be nearly all of it.
            work.accept(bytes.length);
        }
        return TiledMapReader.read(tiled, layer, options, neighbours, work);
    }

    private static CellMap csv(String text, MapOptions options, LongConsumer work) throws AssetException {
        if (options.layer() != null || options.sheets().size() > 1) {
            throw new AssetException("a CSV map has one sheet and no named layers");
        }
        MapGrid grid = CsvMapReader.read(text, work);
        work.accept(grid.numbers.length);
        return CellMap.of(grid, TileNumbering.of(options.sheets().get(0)), options);
    }
}
