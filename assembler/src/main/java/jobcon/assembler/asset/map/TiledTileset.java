package jobcon.assembler.asset.map;

import java.util.List;
import jobcon.assembler.asset.AssetException;
import jobcon.assembler.asset.TileSheet;
import jobcon.assembler.asset.map.CellMap.SiblingFiles;
import jobcon.spec.file.TextFile;

/** A tileset of a Tiled map, validated to be one image with no margin or spacing. */
public record TiledTileset(String name, String image, int width, int height, int columns) {
    /** Reads the tileset that an element of the map holds or refers to. */
    public static TiledTileset read(XmlElement element, SiblingFiles neighbours) throws AssetException {
        String source = element.attribute("source");
        if (source.isEmpty()) {
            return of(element);
        }
        try {
            String text = TextFile.decode(neighbours.read(source)).text();
            if (text.stripLeading().startsWith("{")) {
                throw new AssetException("tilesets in JSON are not supported", "in Tiled, save it as a .tsx file");
            }
            return of(XmlElement.parse(text, "tileset"));
        } catch (AssetException problem) {
            throw problem.in(source);
        }
    }

    private static TiledTileset of(XmlElement element) throws AssetException {
        String name = "tileset \"" + element.attribute("name") + "\"";
        List<XmlElement> images = element.childrenNamed("image");
        if (images.isEmpty()) {
            throw new AssetException(
                    name + " is a collection of images, which is not supported",
                    "make a tileset that is based on one image");
        }
        if (element.intAttribute("margin") != 0 || element.intAttribute("spacing") != 0) {
            throw new AssetException(
                    name + " has a margin or spacing, which is not supported",
                    "use an image whose tiles touch each other and its edges");
        }
        return new TiledTileset(
                name,
                fileName(images.get(0).attribute("source")),
                element.intAttribute("tilewidth"),
                element.intAttribute("tileheight"),
                element.intAttribute("columns"));
    }

    /** The sheet that was made from a file of the same name as this tileset's image. */
    public TileSheet findSheet(List<TileSheet> sheets) throws AssetException {
        for (TileSheet sheet : sheets) {
            if (fileName(sheet.file()).equals(image)) {
                return sheet;
            }
        }
        throw new AssetException(
                "the layer uses " + name + ", but none of the sheets given comes from " + image,
                "name a sheet for each tileset, as in .map level, \"level.tmx\", ground, trees");
    }

    void checkMatches(TileSheet sheet) throws AssetException {
        if (width != sheet.size() || height != sheet.size()) {
            throw new AssetException(name + " has tiles of " + width + " x " + height + " pixels, but the map's are "
                    + sheet.size() + " x " + sheet.size());
        }
        if (columns != 0 && !sheet.file().isEmpty() && columns != sheet.columns()) {
            throw new AssetException(
                    name + " is " + columns + " pictures wide, but " + sheet.name() + " is " + sheet.columns(),
                    "if the image has changed, open the map in Tiled and save it and its tileset again");
        }
    }

    private static String fileName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }
}
