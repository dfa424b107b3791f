package jobcon.assembler.asset;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import jobcon.assembler.asset.CellMap.MapOptions;
import jobcon.assembler.asset.CellMap.Neighbours;
import org.jspecify.annotations.Nullable;

/** Reads one tile layer of a TMX file, and pairs the tilesets that it uses with sheets. */
final class TiledMap {
    private static final int LISTED_LAYERS = 12;

    private TiledMap() {}

    static Grid read(String text, MapOptions options, Neighbours neighbours) throws AssetException {
        Xml map = Xml.parse(text, "map");
        checkShape(map, options.sheets());
        Xml layer = choose(map, options.layer());
        Xml sized = layer.get("width").isEmpty() ? map : layer;
        int width = sized.count("width");
        int height = sized.count("height");
        Grid.checkSize(width, height);
        if (width == 0 || height == 0) {
            throw new AssetException("line " + sized.line + ": the layer has no width or no height");
        }
        int[] numbers = TiledLayer.numbers(layer, width * height);

        Map<Integer, Xml> used = usedTilesets(map, numbers);
        List<Sheet> sheets = options.sheets();
        List<Grid.Range> ranges = new ArrayList<>();
        for (Map.Entry<Integer, Xml> entry : used.entrySet()) {
            Tileset tileset = Tileset.read(entry.getValue(), neighbours);
            Sheet sheet = used.size() == 1 && sheets.size() == 1 ? sheets.get(0) : tileset.among(sheets);
            tileset.checkMatches(sheet);
            ranges.add(new Grid.Range(entry.getKey(), sheet));
        }
        return new Grid(width, height, numbers, ranges.isEmpty() ? List.of(new Grid.Range(1, sheets.get(0))) : ranges);
    }

    private static void checkShape(Xml map, List<Sheet> sheets) throws AssetException {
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
        List<Xml> all = new ArrayList<>();
        collectLayers(map, all);
        List<Xml> tileLayers =
                all.stream().filter(layer -> layer.name.equals("layer")).toList();
        List<Xml> chosen = tileLayers.stream()
                .filter(layer -> name == null || layer.get("name").equals(name))
                .toList();
        if (chosen.size() == 1) {
            return chosen.get(0);
        }
        if (tileLayers.isEmpty()) {
            throw new AssetException("the map has no tile layer");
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
        for (Xml layer : all) {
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

    private static void collectLayers(Xml parent, List<Xml> layers) {
        for (Xml child : parent.children) {
            if (!child.name.equals("tileset")) {
                layers.add(child);
            }
            if (child.name.equals("group")) {
                collectLayers(child, layers);
            }
        }
    }

    /** The tilesets that some numbers fall in, by their first number. The others are never opened. */
    private static Map<Integer, Xml> usedTilesets(Xml map, int[] numbers) throws AssetException {
        NavigableMap<Integer, Xml> all = new TreeMap<>();
        for (Xml tileset : map.all("tileset")) {
            all.put(Math.max(1, tileset.count("firstgid")), tileset);
        }
        Map<Integer, Xml> used = new TreeMap<>();
        for (int number : numbers) {
            if ((number & Grid.NUMBER) != 0) {
                Map.Entry<Integer, Xml> tileset = all.floorEntry(number & Grid.NUMBER);
                if (tileset == null) {
                    throw new AssetException("tile " + (number & Grid.NUMBER) + " is in none of the map's tilesets");
                }
                used.put(tileset.getKey(), tileset.getValue());
            }
        }
        return used;
    }
}
