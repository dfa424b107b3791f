package jobcon.assembler.asset;

import java.util.List;
import java.util.Optional;

/** Maps a layer's tile numbers to sheets, as ranges in ascending order. */
public record Numbering(List<Range> ranges) {
    /** The numbers from {@code first} up to, but excluding, {@code end}. {@code first} is the sheet's first picture. */
    public record Range(int first, int end, Sheet sheet) {
        /** How many of the sheet's pictures fit in the range. */
        public int count() {
            return Math.min(sheet.count(), end - first);
        }
    }

    public Numbering {
        ranges = List.copyOf(ranges);
    }

    public static Numbering of(Sheet only) {
        return new Numbering(List.of(new Range(1, Grid.NUMBER + 1, only)));
    }

    /** The range that contains a tile's number. The range's sheet may still have too few pictures. */
    public Optional<Range> rangeOf(Square square) {
        for (Range range : ranges) {
            if (range.first() <= square.plainNumber() && square.plainNumber() < range.end()) {
                return Optional.of(range);
            }
        }
        return Optional.empty();
    }
}
