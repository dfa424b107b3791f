package jobcon.assembler.asset.graphics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import jobcon.assembler.asset.image.QuantisedImage;
import jobcon.spec.machine.VideoSpec;

/** Chooses which entries of an indexed image's palette become colours 1 to 15, without changing their order. */
final class IndexedPaletteOrder {
    private IndexedPaletteOrder() {}

    /** The entries that cover all the used indices, if they fit in one palette. */
    static Optional<List<Integer>> of(QuantisedImage picture, List<Integer> used) {
        Optional<List<Integer>> row = row(picture, used);
        if (row.isPresent()) {
            return row;
        }
        List<Integer> opaque = new ArrayList<>();
        for (int index = 0; index < picture.palette().size(); index++) {
            if (picture.palette().get(index) != QuantisedImage.TRANSPARENT) {
                opaque.add(index);
            }
        }
        List<Integer> entries = opaque.size() <= PaletteAllocator.COLOURS ? opaque : used;
        return entries.size() <= PaletteAllocator.COLOURS ? Optional.of(entries) : Optional.empty();
    }

    /**
     * Entries 1 to 15 of a row of sixteen, if they include all the used indices. Each index then keeps its number
     * within the row.
     */
    static Optional<List<Integer>> row(QuantisedImage picture, List<Integer> used) {
        int start = used.isEmpty() ? 0 : used.get(0) / VideoSpec.COLOURS_PER_PALETTE * VideoSpec.COLOURS_PER_PALETTE;
        int end = Math.min(
                start + VideoSpec.COLOURS_PER_PALETTE, picture.palette().size());
        List<Integer> entries = new ArrayList<>();
        for (int index = start + 1; index < end; index++) {
            entries.add(index);
        }
        return entries.containsAll(used) ? Optional.of(entries) : Optional.empty();
    }

    /** The colours of some entries. A transparent entry becomes a black placeholder. */
    static List<Integer> colours(QuantisedImage picture, List<Integer> entries) {
        List<Integer> colours = new ArrayList<>();
        for (int index : entries) {
            colours.add(Math.max(0, picture.colour(index)));
        }
        return colours;
    }
}
