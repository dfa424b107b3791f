package jobcon.vm.saves;

import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.ImmutableBytes;

/**
 * Describes a recording's saved memory, so that another build can start from the same values.
 *
 * @param layout the layout of the recorded build
 * @param stored the data that the memory was loaded from, including variables which that build lacks
 */
public record SavedDataMapping(SavedDataLayout layout, SavedData stored) {
    /** No layout is known, so every build gets the same bytes. */
    public static final SavedDataMapping NONE = new SavedDataMapping(SavedDataLayout.NONE, SavedData.EMPTY);

    public static SavedDataMapping of(Cartridge build, SavedData stored) {
        return new SavedDataMapping(SavedDataLayout.of(build), stored);
    }

    /** The recorded build's saved memory, as another build lays it out. */
    public ImmutableBytes convert(ImmutableBytes memory, Cartridge build) {
        return equals(NONE) ? memory : stored.with(layout, memory).memoryFor(SavedDataLayout.of(build));
    }
}
