package jobcon.assembler.asset;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.LongConsumer;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.assembler.asset.CellMap.Neighbours;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/** A map's file in one build. A Tiled file may hold a layer for each level, so it is parsed only once. */
public final class MapSource {
    private final String name;
    private final byte[] bytes;
    private final Set<Xml> layersRead = Collections.newSetFromMap(new IdentityHashMap<>());
    private @Nullable Xml tiled;

    /** The contents tell whether it is Tiled or CSV, or else the name. */
    public MapSource(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Tells {@code work} of the steps that it takes, which a small file can have many of. */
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
            // One layer may be nearly all of the file.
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
