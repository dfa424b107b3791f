package jobcon.assembler.asset;

import java.util.List;
import java.util.Locale;
import jobcon.spec.cart.Bytes;
import jobcon.spec.file.TextFile;
import jobcon.spec.machine.Video;
import org.jspecify.annotations.Nullable;

/** A map as a layer holds it: a word for each cell of 8 x 8 pixels, row by row, for a layer with this tile base. */
public record CellMap(int width, int height, int base, Bytes cells) {
    /** Reads the files that a map refers to. */
    @FunctionalInterface
    public interface Neighbours {
        /** The contents of a file, named from the map's folder. */
        byte[] read(String name) throws AssetException;
    }

    /**
     * What the source says about a map.
     *
     * @param sheets one or more
     * @param layer the name of a Tiled layer
     * @param base the layer's tile base when it shows this map
     */
    public record MapOptions(List<Sheet> sheets, @Nullable String layer, int base) {
        public MapOptions {
            sheets = List.copyOf(sheets);
        }
    }

    /** Imports a Tiled or CSV map. Its contents tell which it is, or else its name. */
    public static CellMap read(String file, byte[] bytes, MapOptions options, Neighbours neighbours)
            throws AssetException {
        String text = TextFile.decode(bytes).text();
        String start = text.stripLeading();
        if (start.startsWith("{")) {
            throw new AssetException("maps in JSON are not supported", "in Tiled, save the map as a .tmx file");
        }
        if (text.indexOf('\0') >= 0) {
            throw new AssetException("this is not a text file", "save the map as a .tmx or a .csv file");
        }
        boolean tiled = start.startsWith("<") || file.toLowerCase(Locale.ROOT).endsWith(".tmx");
        return of(tiled ? TiledMap.read(text, options, neighbours) : CsvMap.read(text, options), options.base());
    }

    private static CellMap of(Grid grid, int base) throws AssetException {
        int across = grid.ranges.get(0).sheet().size() / Video.TILE_SIDE;
        int width = grid.width * across;
        int height = grid.height * across;
        Grid.checkSize(width, height);
        byte[] cells = new byte[2 * width * height];
        for (int index = 0; index < grid.numbers.length; index++) {
            if ((grid.numbers[index] & Grid.NUMBER) == 0) {
                continue;
            }
            int corner = firstCell(grid, index, base);
            boolean flipX = (corner & Video.CELL_FLIP_X) != 0;
            boolean flipY = (corner & Video.CELL_FLIP_Y) != 0;
            for (int part = 0; part < across * across; part++) {
                int x = index % grid.width * across + (flipX ? across - 1 - part % across : part % across);
                int y = index / grid.width * across + (flipY ? across - 1 - part / across : part / across);
                cells[2 * (y * width + x)] = (byte) (corner + part);
                cells[2 * (y * width + x) + 1] = (byte) ((corner + part) >> 8);
            }
        }
        return new CellMap(width, height, base, Bytes.of(cells));
    }

    /** The cell for the first tile of a picture. */
    private static int firstCell(Grid grid, int index, int base) throws AssetException {
        int number = grid.numbers[index];
        if ((number & Grid.ROTATED) != 0) {
            throw new AssetException(
                    grid.describe(index) + " is rotated, but a layer can only flip",
                    "draw the rotated picture in the sheet");
        }
        Grid.Range range = grid.ranges.get(0);
        for (Grid.Range later : grid.ranges) {
            range = later.first() <= (number & Grid.NUMBER) ? later : range;
        }
        Sheet sheet = range.sheet();
        int picture = (number & Grid.NUMBER) - range.first();
        if (picture >= sheet.count()) {
            throw new AssetException(grid.describe(index) + " is picture " + picture + ", but " + sheet.name()
                    + " has only pictures 0 to " + (sheet.count() - 1));
        }
        int tile = sheet.first() + picture * sheet.step();
        int inCell = Math.floorMod(tile - base, Video.TILES);
        if (inCell == 0 || inCell + sheet.step() - 1 > Video.CELL_TILE) {
            throw new AssetException(
                    grid.describe(index) + " needs tile " + (inCell == 0 ? tile : tile + sheet.step() - 1)
                            + ", but a cell reaches only tiles " + (base + 1) + " to " + (base + Video.CELL_TILE),
                    sheet.count() * sheet.step() > Video.CELL_TILE
                            ? "a layer shows " + Video.CELL_TILE + " different tiles at most: split " + sheet.name()
                            : "add base = " + sheet.name() + " - 1, and put the same in LAYER0_BASE or LAYER1_BASE");
        }
        return inCell
                | sheet.palettes().get(picture) << Video.CELL_PALETTE_SHIFT
                | ((number & Grid.FLIP_X) != 0 ? Video.CELL_FLIP_X : 0)
                | ((number & Grid.FLIP_Y) != 0 ? Video.CELL_FLIP_Y : 0);
    }
}
