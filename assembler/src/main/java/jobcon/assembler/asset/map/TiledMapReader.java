package jobcon.assembler.asset.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.map.CellMap.MapOptions;
import jobcon.assembler.asset.map.CellMap.SiblingFiles;
import org.jspecify.annotations.Nullable;

/** Reads one tile layer of a TMX file, and pairs the tilesets that it uses with sheets. */
public final class TiledMapReader {
    private static final int STEPS_PER_SQUARE = 6;
    private static final int LISTED_LAYERS = 12;

    private TiledMapReader() {}

    static CellMap read(
            XmlElement map, XmlElement layer, MapOptions options, SiblingFiles neighbours, LongConsumer work)
            throws AssetException {
        MapGrid grid = grid(map, layer, work);
        NavigableMap<Integer, XmlElement> tilesets = tilesets(map);
        for (int number : grid.numbers) {
            if ((number & MapGrid.NUMBER) != 0 && tilesets.floorKey(number & MapGrid.NUMBER) == null) {
                throw new AssetException("tile " + (number & MapGrid.NUMBER) + " is in none of the map's tilesets");
            }
        }

        Set<Integer> used = firstNumbersUsed(tilesets, grid);
        List<TileSheet> sheets = options.sheets();
        List<TileNumbering.Range> ranges = new ArrayList<>();
        for (Map.Entry<Integer, XmlElement> entry : tilesets.entrySet()) {
            if (used.contains(entry.getKey())) {
                TiledTileset tileset = TiledTileset.read(entry.getValue(), neighbours);
                TileSheet sheet = used.size() == 1 && sheets.size() == 1 ? sheets.get(0) : tileset.findSheet(sheets);
                tileset.checkMatches(sheet);
                ranges.add(range(tilesets, entry.getKey(), sheet));
            }
        }
        return CellMap.of(grid, new TileNumbering(ranges), options);
    }

    public static MapGrid grid(XmlElement map, XmlElement layer, LongConsumer work) throws AssetException {
        XmlElement sized = layer.attribute("width").isEmpty() ? map : layer;
        int width = sized.intAttribute("width");
        int height = sized.intAttribute("height");
        MapGrid.checkSize(width, height);
        if (width == 0 || height == 0) {
            throw AssetException.onLine(sized.line, ": the layer has no width or no height", null);
        }
        work.accept((long) width * height * STEPS_PER_SQUARE);
        MapGrid grid = new MapGrid(width, height, TiledLayerDecoder.numbers(layer, width * height));
        new TiledPaletteReader(map, map.intAttribute("tilewidth")).read(layer, grid, work);
        return grid;
    }

    public static void checkShape(XmlElement map, List<TileSheet> sheets) throws AssetException {
        String orientation = map.attribute("orientation");
        if (!orientation.isEmpty() && !orientation.equals("orthogonal")) {
            throw new AssetException(orientation + " maps are not supported", "make the map orthogonal");
        }
        if (map.intAttribute("infinite") != 0) {
            throw new AssetException("infinite maps are not supported", "in Tiled's map properties, clear Infinite");
        }
        int width = map.intAttribute("tilewidth");
        int height = map.intAttribute("tileheight");
        String tiles = "the map's tiles are " + width + " x " + height + " pixels";
        if (width != height || !TileSheet.SIZES.contains(width)) {
            throw new AssetException(tiles + ", but they must be 8 x 8, 16 x 16 or 32 x 32");
        }
        for (TileSheet sheet : sheets) {
            if (sheet.size() != width) {
                throw new AssetException(
                        tiles + ", but " + sheet.name() + " is cut into " + sheet.size() + " x " + sheet.size(),
                        "add size = " + width + " to .tiles " + sheet.name());
            }
        }
    }

    static XmlElement chooseLayer(XmlElement map, @Nullable String name) throws AssetException {
        List<XmlElement> tileLayers = tileLayers(map);
        List<XmlElement> chosen = tileLayers.stream()
                .filter(layer -> name == null || layer.attribute("name").equals(name))
                .toList();
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        String help = tileLayers.stream()
                .limit(LISTED_LAYERS)
                .map(layer -> "\"" + layer.attribute("name") + "\"")
                .collect(Collectors.joining(" or ", "say layer = ", ""));
        if (name == null) {
            throw new AssetException("the map has " + tileLayers.size() + " tile layers", help);
        }
        if (!chosen.isEmpty()) {
            throw new AssetException(chosen.size() + " layers are called \"" + name + "\"", "rename them in Tiled");
        }
        for (XmlElement layer : layers(map)) {
            if (layer.attribute("name").equals(name)) {
                String kind = switch (layer.name) {
                    case "objectgroup" -> "an object layer";
                    case "imagelayer" -> "an image layer";
                    default -> "a group";
                };
                throw new AssetException("\"" + name + "\" is " + kind + ", not a tile layer", help);
            }
        }
        throw new AssetException("the map has no layer called \"" + name + "\"", help);
    }

    /** The map's tile layers, of which there must be at least one. */
    public static List<XmlElement> tileLayers(XmlElement map) throws AssetException {
        List<XmlElement> found =
                layers(map).stream().filter(layer -> layer.name.equals("layer")).toList();
        if (found.isEmpty()) {
            throw new AssetException("the map has no tile layer");
        }
        return found;
    }

    /** The layers of every kind, including groups and their contents. */
    public static List<XmlElement> layers(XmlElement parent) {
        List<XmlElement> layers = new ArrayList<>();
        for (XmlElement child : parent.children) {
            if (!child.name.equals("tileset")) {
                layers.add(child);
            }
            if (child.name.equals("group")) {
                layers.addAll(layers(child));
            }
        }
        return layers;
    }

    /** The map's tilesets, keyed by {@code firstgid}. */
    public static NavigableMap<Integer, XmlElement> tilesets(XmlElement map) throws AssetException {
        NavigableMap<Integer, XmlElement> all = new TreeMap<>();
        for (XmlElement tileset : map.childrenNamed("tileset")) {
            all.put(Math.max(1, tileset.intAttribute("firstgid")), tileset);
        }
        return all;
    }

    /** The {@code firstgid} of each tileset that a grid uses. A build never opens the other tilesets. */
    public static Set<Integer> firstNumbersUsed(NavigableMap<Integer, XmlElement> tilesets, MapGrid grid) {
        return Arrays.stream(grid.numbers)
                .mapToObj(number -> tilesets.floorKey(number & MapGrid.NUMBER))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    public static TileNumbering.Range range(NavigableMap<Integer, XmlElement> tilesets, int first, TileSheet sheet) {
        return new TileNumbering.Range(
                first, Objects.requireNonNullElse(tilesets.higherKey(first), MapGrid.NUMBER + 1), sheet);
    }
}
