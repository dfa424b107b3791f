package jobcon.assembler.asset.graphics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import jobcon.assembler.asset.AssetException;
import jobcon.spec.cart.CartridgeGraphics.TileRun;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.spec.machine.VideoSpec;

/** Allocates the machine's tiles to sheets, and stores their pixels. */
final class TileAllocator {
    /** Gives the colour number of a sheet's pixel. */
    interface Pixels {
        int number(int x, int y) throws AssetException;
    }

    private final byte[] bytes = new byte[VideoSpec.TILES * VideoSpec.TILE_BYTES];
    private final BitSet taken = new BitSet();
    private final String[] owners = new String[VideoSpec.TILES];

    /** Finds the first tile for a run: {@code at} if given, or else the lowest gap above the font that fits. */
    int place(int count, OptionalInt at) throws AssetException {
        if (at.isPresent()) {
            int first = at.getAsInt();
            if (first + count > VideoSpec.TILES) {
                throw AssetException.limit(
                        count + " tiles from " + first + " pass the last tile, " + (VideoSpec.TILES - 1));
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
        for (int first = taken.nextClearBit(VideoSpec.FIRST_FREE_TILE); first < VideoSpec.TILES; ) {
            int next = taken.nextSetBit(first);
            int end = next < 0 ? VideoSpec.TILES : next;
            if (end - first >= count) {
                return first;
            }
            longest = Math.max(longest, end - first);
            first = taken.nextClearBit(end);
        }
        throw AssetException.limit("the sheet needs " + count + " tiles, but there is room for only " + longest
                + " more of the machine's " + VideoSpec.TILES);
    }

    void store(String owner, int first, SheetLayout layout, Pixels pixels) throws AssetException {
        for (int y = 0; y < layout.rows() * layout.size(); y++) {
            for (int x = 0; x < layout.columns() * layout.size(); x += 2) {
                int inTile = (y % VideoSpec.TILE_SIDE * VideoSpec.TILE_SIDE + x % VideoSpec.TILE_SIDE) / 2;
                bytes[(first + layout.tileAt(x, y)) * VideoSpec.TILE_BYTES + inTile] =
                        (byte) (pixels.number(x, y) << 4 | pixels.number(x + 1, y));
            }
        }
        taken.set(first, first + layout.tiles());
        Arrays.fill(owners, first, first + layout.tiles(), owner);
    }

    List<TileRun> runs() {
        List<TileRun> runs = new ArrayList<>();
        for (int first = taken.nextSetBit(0); first >= 0; ) {
            int end = taken.nextClearBit(first);
            byte[] pixels = Arrays.copyOfRange(bytes, first * VideoSpec.TILE_BYTES, end * VideoSpec.TILE_BYTES);
            runs.add(new TileRun(first, ImmutableBytes.of(pixels)));
            first = taken.nextSetBit(end);
        }
        return runs;
    }
}
