package jobcon.assembler.asset;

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
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.assembler.asset.CellMap.Neighbours;
import org.jspecify.annotations.Nullable;

/** Reads one tile layer of a TMX file, and pairs the tilesets that it uses with sheets. */
public final class TiledMap {
    private static final int STEPS_PER_SQUARE = 6;
    private static final int LISTED_LAYERS = 12;

    private TiledMap() {}

    static Xml layerFor(Xml map, MapOptions options) throws AssetException {
        checkShape(map, options.sheets());
        return choose(map, options.layer());
    }

    static CellMap read(Xml map, Xml layer, MapOptions options, Neighbours neighbours, LongConsumer work)
            throws AssetException {
        Grid grid = grid(map, layer, work);
        NavigableMap<Integer, Xml> tilesets = tilesets(map);
        for (int number : grid.numbers) {
            if ((number & Grid.NUMBER) != 0 && tilesets.floorKey(number & Grid.NUMBER) == null) {
                throw new AssetException("tile " + (number & Grid.NUMBER) + " is in none of the map's tilesets");
            }
        }

        Set<Integer> used = firstNumbersUsed(tilesets, grid);
        List<Sheet> sheets = options.sheets();
        List<Numbering.Range> ranges = new ArrayList<>();
        for (Map.Entry<Integer, Xml> entry : tilesets.entrySet()) {
            if (used.contains(entry.getKey())) {
                Tileset tileset = Tileset.read(entry.getValue(), neighbours);
                Sheet sheet = used.size() == 1 && sheets.size() == 1 ? sheets.get(0) : tileset.among(sheets);
                tileset.checkMatches(sheet);
                ranges.add(range(tilesets, entry.getKey(), sheet));
            }
        }
        return CellMap.of(grid, new Numbering(ranges), options);
    }

    public static Grid grid(Xml map, Xml layer, LongConsumer work) throws AssetException {
        Xml sized = layer.get("width").isEmpty() ? map : layer;
        int width = sized.count("width");
        int height = sized.count("height");
        Grid.checkSize(width, height);
        if (width == 0 || height == 0) {
            throw AssetException.onLine(sized.line, ": the layer has no width or no height", null);
        }
        work.accept((long) width * height * STEPS_PER_SQUARE);
        Grid grid = new Grid(width, height, TiledLayer.numbers(layer, width * height));
        new TiledPalettes(map, map.count("tilewidth")).read(layer, grid, work);
        return grid;
    }

    public static void checkShape(Xml map, List<Sheet> sheets) throws AssetException {
        String orientation = map.get("orientation");
        if (!orientation.isEmpty() && !orientation.equals("orthogonal")) {
            throw new AssetException(orientation + " maps are not supported", "make the map orthogonal");
        }
        if (map.count("infinite") != 0) {
            throw new AssetException("infinite maps are not supported", "in Tiled's map properties, clear Infinite");
        }
        int width = map.count("tilewidth");
        int height = map.count("tileheight");
        String tiles = "the map's tiles are " + width + " x " + height + " pixels";
        if (width != height || !Sheet.SIZES.contains(width)) {
            throw new AssetException(tiles + ", but they must be 8 x 8, 16 x 16 or 32 x 32");
        }
        for (Sheet sheet : sheets) {
            if (sheet.size() != width) {
                throw new AssetException(
                        tiles + ", but " + sheet.name() + " is cut into " + sheet.size() + " x " + sheet.size(),
                        "add size = " + width + " to .tiles " + sheet.name());
            }
        }
    }

    private static Xml choose(Xml map, @Nullable String name) throws AssetException {
        List<Xml> tileLayers = tileLayers(map);
        List<Xml> chosen = tileLayers.stream()
                .filter(layer -> name == null || layer.get("name").equals(name))
                .toList();
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        String help = tileLayers.stream()
                .limit(LISTED_LAYERS)
                .map(layer -> "\"" + layer.get("name") + "\"")
                .collect(Collectors.joining(" or ", "say layer = ", ""));
        if (name == null) {
            throw new AssetException("the map has " + tileLayers.size() + " tile layers", help);
        }
        if (!chosen.isEmpty()) {
            throw new AssetException(chosen.size() + " layers are called \"" + name + "\"", "rename them in Tiled");
        }
        for (Xml layer : layers(map)) {
            if (layer.get("name").equals(name)) {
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
    public static List<Xml> tileLayers(Xml map) throws AssetException {
        List<Xml> found =
                layers(map).stream().filter(layer -> layer.name.equals("layer")).toList();
        if (found.isEmpty()) {
            throw new AssetException("the map has no tile layer");
        }
        return found;
    }

    /** The layers of every kind, including groups and their contents. */
    public static List<Xml> layers(Xml parent) {
        List<Xml> layers = new ArrayList<>();
        for (Xml child : parent.children) {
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
    public static NavigableMap<Integer, Xml> tilesets(Xml map) throws AssetException {
        NavigableMap<Integer, Xml> all = new TreeMap<>();
        for (Xml tileset : map.all("tileset")) {
            all.put(Math.max(1, tileset.count("firstgid")), tileset);
        }
        return all;
    }

    /** The {@code firstgid} of each tileset that a grid uses. A build never opens the other tilesets. */
    public static Set<Integer> firstNumbersUsed(NavigableMap<Integer, Xml> tilesets, Grid grid) {
        return Arrays.stream(grid.numbers)
                .mapToObj(number -> tilesets.floorKey(number & Grid.NUMBER))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    public static Numbering.Range range(NavigableMap<Integer, Xml> tilesets, int first, Sheet sheet) {
        return new Numbering.Range(
                first, Objects.requireNonNullElse(tilesets.higherKey(first), Grid.NUMBER + 1), sheet);
    }
}
