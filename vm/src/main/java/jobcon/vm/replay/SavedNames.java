package jobcon.vm.replay;

import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;

/**
 * Describes a recording's saved memory, so that another build can start from the same values.
 *
 * @param layout the layout of the recorded build
 * @param stored the data that the memory was loaded from, including variables which that build lacks
 */
public record SavedNames(SavedLayout layout, SavedData stored) {
    /** No layout is known, so every build gets the same bytes. */
    public static final SavedNames NONE = new SavedNames(SavedLayout.NONE, SavedData.EMPTY);

    public static SavedNames of(Cartridge build, SavedData stored) {
        return new SavedNames(SavedLayout.of(build), stored);
    }

    /** The recorded build's saved memory, as another build lays it out. */
    public Bytes convert(Bytes memory, Cartridge build) {
        return equals(NONE) ? memory : stored.with(layout, memory).memoryFor(SavedLayout.of(build));
    }
}
