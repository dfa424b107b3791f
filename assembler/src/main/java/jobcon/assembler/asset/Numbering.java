package jobcon.assembler.asset;

import java.util.List;
import java.util.Optional;

/** The sheets that a layer's numbers count through, in rising order. */
public record Numbering(List<Range> ranges) {
    /** A sheet whose first picture has the number {@code first}. From {@code end} on, the numbers are another's. */
    public record Range(int first, int end, Sheet sheet) {
        /** The pictures that have a number. */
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

    /** The range that a square falls in, though its sheet may have too few pictures. */
    public Optional<Range> rangeOf(Square square) {
        for (Range range : ranges) {
            if (range.first() <= square.plainNumber() && square.plainNumber() < range.end()) {
                return Optional.of(range);
            }
        }
        return Optional.empty();
    }
}
