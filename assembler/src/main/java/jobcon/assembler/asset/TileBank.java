package jobcon.assembler.asset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Graphics.TileRun;
import jobcon.spec.machine.Video;

/** Allocates the machine's tiles to sheets, and stores their pixels. */
final class TileBank {
    /** Gives the colour number of a sheet's pixel. */
    interface Pixels {
        int number(int x, int y) throws AssetException;
    }

    private final byte[] bytes = new byte[Video.TILES * Video.TILE_BYTES];
    private final BitSet taken = new BitSet();
    private final String[] owners = new String[Video.TILES];

    /** Finds the first tile for a run: {@code at} if given, or else the lowest gap above the font that fits. */
    int place(int count, OptionalInt at) throws AssetException {
        if (at.isPresent()) {
            int first = at.getAsInt();
            if (first + count > Video.TILES) {
                throw AssetException.limit(
                        count + " tiles from " + first + " pass the last tile, " + (Video.TILES - 1));
            }
            int clash = taken.nextSetBit(first);
            if (clash >= 0 && clash < first + count) {
                throw new AssetException(
                        "tile " + clash + " already belongs to " + owners[clash],
                        "choose another place, or put this line first: sheets without at go around it");
            }
            return first;
        }
        int longest = 0;
        for (int first = taken.nextClearBit(Video.FIRST_FREE_TILE); first < Video.TILES; ) {
            int next = taken.nextSetBit(first);
            int end = next < 0 ? Video.TILES : next;
            if (end - first >= count) {
                return first;
            }
            longest = Math.max(longest, end - first);
            first = taken.nextClearBit(end);
        }
        throw AssetException.limit("the sheet needs " + count + " tiles, but there is room for only " + longest
                + " more of the machine's " + Video.TILES);
    }

    void store(String owner, int first, Cut cut, Pixels pixels) throws AssetException {
        for (int y = 0; y < cut.rows() * cut.size(); y++) {
            for (int x = 0; x < cut.columns() * cut.size(); x += 2) {
                int inTile = (y % Video.TILE_SIDE * Video.TILE_SIDE + x % Video.TILE_SIDE) / 2;
                bytes[(first + cut.tileAt(x, y)) * Video.TILE_BYTES + inTile] =
                        (byte) (pixels.number(x, y) << 4 | pixels.number(x + 1, y));
            }
        }
        taken.set(first, first + cut.tiles());
        Arrays.fill(owners, first, first + cut.tiles(), owner);
    }

    List<TileRun> runs() {
        List<TileRun> runs = new ArrayList<>();
        for (int first = taken.nextSetBit(0); first >= 0; ) {
            int end = taken.nextClearBit(first);
            runs.add(new TileRun(
                    first, Bytes.of(Arrays.copyOfRange(bytes, first * Video.TILE_BYTES, end * Video.TILE_BYTES))));
            first = taken.nextSetBit(end);
        }
        return runs;
    }
}
