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
import jobcon.assembler.asset.CellMap.Neighbours;
import jobcon.assembler.asset.Grid;
import jobcon.assembler.asset.Numbering;
import jobcon.assembler.asset.Sheet;
import jobcon.assembler.asset.TiledMap;
import jobcon.assembler.asset.Tileset;
import jobcon.assembler.asset.Xml;

/**
 * An editable TMX map. Edits change only a layer's data and palette overrides, and on a resize, sizes and positions.
 */
final class TiledFile implements MapFile {
    /**
     * Limits the tiles and palette rectangles of all layers, valid or not, so that a small file cannot exhaust memory
     * or time.
     */
    private static final long MAX_SQUARES = 16L * Grid.MAX_CELLS;

    private final String text;
    private final Xml map;
    private final int side;
    private final NavigableMap<Integer, Xml> tilesets;
    private final List<Xml> elements;
    private final List<Layer> layers = new ArrayList<>();
    private long squares;

    TiledFile(String text) throws AssetException {
        this.text = text;
        map = Xml.parse(text, "map");
        TiledMap.checkShape(map, List.of());
        side = map.count("tilewidth");
        tilesets = TiledMap.tilesets(map);
        elements = TiledMap.tileLayers(map);
        XmlEditor source = new XmlEditor(text);
        for (Xml element : elements) {
            layers.add(read(element, source));
            checkTotal(squares);
        }
    }

    private static void checkTotal(long squares) throws AssetException {
        if (squares > MAX_SQUARES) {
            throw AssetException.limit("its layers have more than " + MAX_SQUARES + " tiles in all");
        }
    }

    private Layer read(Xml element, XmlEditor source) {
        String name = element.get("name");
        boolean visible = !element.get("visible").equals("0");
        Grid grid = new Grid(0, 0);
        try {
            grid = TiledMap.grid(map, element, more -> squares += more);
            Xml data = element.all("data").get(0);
            if (source.inside(data).contains("<!--") || source.inside(data).contains("<?")) {
                throw AssetException.onLine(
                        data.line, ": a comment among the tiles of \"" + name + "\" would be lost", "move it outside");
            }
            if (elements.stream()
                            .filter(other -> other.get("name").equals(name))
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
    public Numbering numbering(int layer, List<Sheet> sheets, Neighbours neighbours) {
        List<Sheet> fitting =
                sheets.stream().filter(sheet -> sheet.size() == side).toList();
        List<Numbering.Range> named = new ArrayList<>();
        for (Map.Entry<Integer, Xml> entry : tilesets.entrySet()) {
            sheetNamedBy(entry.getValue(), fitting, neighbours)
                    .ifPresent(sheet -> named.add(TiledMap.range(tilesets, entry.getKey(), sheet)));
        }
        if (sheets.size() != 1 || fitting.isEmpty() || tilesets.isEmpty()) {
            return new Numbering(named);
        }
        // A single sheet is paired with the single tileset in use, whatever its image is called.
        Set<Integer> used =
                TiledMap.firstNumbersUsed(tilesets, layers.get(layer).grid());
        if (used.size() == 1 || (used.isEmpty() && named.isEmpty())) {
            int first = used.stream().findFirst().orElse(tilesets.firstKey());
            return new Numbering(List.of(TiledMap.range(tilesets, first, sheets.get(0))));
        }
        return new Numbering(named);
    }

    private static Optional<Sheet> sheetNamedBy(Xml tileset, List<Sheet> sheets, Neighbours neighbours) {
        try {
            return Optional.of(Tileset.read(tileset, neighbours).among(sheets));
        } catch (AssetException unpaired) {
            // The build reports it, if a .map needs this tileset.
            return Optional.empty();
        }
    }

    @Override
    public String with(int layer, Grid grid) {
        XmlEditor editor = new XmlEditor(text);
        Xml element = elements.get(layer);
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
        Grid.checkSize(resize.width(), resize.height());
        checkTotal((long) resize.width() * resize.height() * layers.size());
        XmlEditor editor = new XmlEditor(text);
        setSize(map, resize, editor);
        for (int i = 0; i < layers.size(); i++) {
            Optional<AssetException> lock = layers.get(i).lock();
            if (lock.isPresent()) {
                throw lock.get();
            }
            setSize(elements.get(i), resize, editor);
            TiledLayerWriter.write(elements.get(i), resize.of(layers.get(i).grid()), editor);
        }
        for (Xml layer : TiledMap.layers(map)) {
            if (layer.name.equals("imagelayer")) {
                move(layer, "offsetx", resize.right(), editor);
                move(layer, "offsety", resize.down(), editor);
            }
            for (Xml object : layer.all("object")) {
                move(object, "x", resize.right(), editor);
                move(object, "y", resize.down(), editor);
            }
        }
        return editor.result();
    }

    private static void setSize(Xml element, Resize resize, XmlEditor editor) {
        editor.setAttribute(element, "width", String.valueOf(resize.width()));
        editor.setAttribute(element, "height", String.valueOf(resize.height()));
    }

    private void move(Xml element, String attribute, int squares, XmlEditor editor) throws AssetException {
        if (squares != 0) {
            BigDecimal moved =
                    BigDecimal.valueOf(element.real(attribute)).add(BigDecimal.valueOf((long) squares * side));
            editor.setAttribute(element, attribute, moved.stripTrailingZeros().toPlainString());
        }
    }
}
