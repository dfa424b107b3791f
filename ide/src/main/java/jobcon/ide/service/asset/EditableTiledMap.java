package jobcon.ide.service.asset;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.map.CellMap.SiblingFiles;
import jobcon.assembler.asset.map.MapGrid;
import jobcon.assembler.asset.map.TileNumbering;
import jobcon.assembler.asset.map.TiledMapReader;
import jobcon.assembler.asset.map.TiledTileset;
import jobcon.assembler.asset.map.XmlElement;

/**
 * An editable TMX map. Edits change only a layer's data and palette overrides, and on a resize, sizes and positions.
 */
final class EditableTiledMap implements EditableMap {
    /**
     * Limits the tiles and palette rectangles of all layers, valid or not, so that a small file cannot exhaust memory
     * or time.
     */
    private static final long MAX_SQUARES = 16L * MapGrid.MAX_CELLS;

    private final String text;
    private final XmlElement map;
    private final int side;
    private final NavigableMap<Integer, XmlElement> tilesets;
    private final List<XmlElement> elements;
    private final List<Layer> layers = new ArrayList<>();
    private long squares;

    EditableTiledMap(String text) throws AssetException {
        this.text = text;
        map = XmlElement.parse(text, "map");
        TiledMapReader.checkShape(map, List.of());
        side = map.intAttribute("tilewidth");
        tilesets = TiledMapReader.tilesets(map);
        elements = TiledMapReader.tileLayers(map);
        XmlTextEditor source = new XmlTextEditor(text);
        for (XmlElement element : elements) {
            layers.add(read(element, source));
            checkTotal(squares);
        }
    }

    private static void checkTotal(long squares) throws AssetException {
        if (squares > MAX_SQUARES) {
            throw AssetException.limit("its layers have more than " + MAX_SQUARES + " tiles in all");
        }
    }

    private Layer read(XmlElement element, XmlTextEditor source) {
        String name = element.attribute("name");
        boolean visible = !element.attribute("visible").equals("0");
        MapGrid grid = new MapGrid(0, 0);
        try {
            grid = TiledMapReader.grid(map, element, more -> squares += more);
            XmlElement data = element.childrenNamed("data").get(0);
            if (source.inside(data).contains("<!--") || source.inside(data).contains("<?")) {
                throw AssetException.onLine(
                        data.line, ": a comment among the tiles of \"" + name + "\" would be lost", "move it outside");
            }
            if (elements.stream()
                            .filter(other -> other.attribute("name").equals(name))
                            .count()
                    > 1) {
                throw new AssetException("several layers are called \"" + name + "\"", "rename them in Tiled");
            }
            return new Layer(name, visible, grid, Optional.empty());
        } catch (AssetException lock) {
            return new Layer(name, visible, grid, Optional.of(lock));
        }
    }

    @Override
    public List<Layer> layers() {
        return List.copyOf(layers);
    }

    @Override
    public TileNumbering numbering(int layer, List<TileSheet> sheets, SiblingFiles neighbours) {
        List<TileSheet> fitting =
                sheets.stream().filter(sheet -> sheet.size() == side).toList();
        List<TileNumbering.Range> named = new ArrayList<>();
        for (Map.Entry<Integer, XmlElement> entry : tilesets.entrySet()) {
            sheetNamedBy(entry.getValue(), fitting, neighbours)
                    .ifPresent(sheet -> named.add(TiledMapReader.range(tilesets, entry.getKey(), sheet)));
        }
        if (sheets.size() != 1 || fitting.isEmpty() || tilesets.isEmpty()) {
            return new TileNumbering(named);
        }
        // A single sheet is paired with the single tileset in use, whatever its image is called.
        Set<Integer> used =
                TiledMapReader.firstNumbersUsed(tilesets, layers.get(layer).grid());
        if (used.size() == 1 || (used.isEmpty() && named.isEmpty())) {
            int first = used.stream().findFirst().orElse(tilesets.firstKey());
            return new TileNumbering(List.of(TiledMapReader.range(tilesets, first, sheets.get(0))));
        }
        return new TileNumbering(named);
    }

    private static Optional<TileSheet> sheetNamedBy(
            XmlElement tileset, List<TileSheet> sheets, SiblingFiles neighbours) {
        try {
            return Optional.of(TiledTileset.read(tileset, neighbours).findSheet(sheets));
        } catch (AssetException unpaired) {
            // The build reports it, if a .map needs this tileset.
            return Optional.empty();
        }
    }

    @Override
    public String withLayer(int layer, MapGrid grid) {
        XmlTextEditor editor = new XmlTextEditor(text);
        XmlElement element = elements.get(layer);
        TiledPaletteWriter palettes = new TiledPaletteWriter(map, side);
        if (!Arrays.equals(grid.numbers(), layers.get(layer).grid().numbers())) {
            TiledLayerWriter.write(element, grid, editor);
        }
        if (!grid.hasPalettesOf(layers.get(layer).grid()) || !palettes.isUpToDate(element, grid)) {
            palettes.write(element, grid, editor);
        }
        return editor.result();
    }

    /** Resizes as Tiled does: objects and image layers move with the tiles. Objects that end up outside are kept. */
    @Override
    public String resized(Resize resize) throws AssetException {
        MapGrid.checkSize(resize.width(), resize.height());
        checkTotal((long) resize.width() * resize.height() * layers.size());
        XmlTextEditor editor = new XmlTextEditor(text);
        setSize(map, resize, editor);
        for (int i = 0; i < layers.size(); i++) {
            Optional<AssetException> lock = layers.get(i).readOnlyReason();
            if (lock.isPresent()) {
                throw lock.get();
            }
            setSize(elements.get(i), resize, editor);
            TiledLayerWriter.write(elements.get(i), resize.of(layers.get(i).grid()), editor);
        }
        for (XmlElement layer : TiledMapReader.layers(map)) {
            if (layer.name.equals("imagelayer")) {
                move(layer, "offsetx", resize.right(), editor);
                move(layer, "offsety", resize.down(), editor);
            }
            for (XmlElement object : layer.childrenNamed("object")) {
                move(object, "x", resize.right(), editor);
                move(object, "y", resize.down(), editor);
            }
        }
        return editor.result();
    }

    private static void setSize(XmlElement element, Resize resize, XmlTextEditor editor) {
        editor.setAttribute(element, "width", String.valueOf(resize.width()));
        editor.setAttribute(element, "height", String.valueOf(resize.height()));
    }

    private void move(XmlElement element, String attribute, int squares, XmlTextEditor editor) throws AssetException {
        if (squares != 0) {
            BigDecimal moved = BigDecimal.valueOf(element.doubleAttribute(attribute))
                    .add(BigDecimal.valueOf((long) squares * side));
            editor.setAttribute(element, attribute, moved.stripTrailingZeros().toPlainString());
        }
    }
}
