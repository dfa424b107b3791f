package jobcon.vm.replay;

import jobcon.spec.cart.Bytes;
import jobcon.spec.cart.Cartridge;

/**
 * What the saved memory of a recording means, so that another build can start from the same values.
 *
 * @param layout that of the build which was recorded
 * @param stored what that memory was loaded from. It has the values of variables which that build lacks
 */
public record SavedNames(SavedLayout layout, SavedData stored) {
    /** With these, every build gets the same bytes. */
    public static final SavedNames NONE = new SavedNames(SavedLayout.NONE, SavedData.EMPTY);

    public static SavedNames of(Cartridge build, SavedData stored) {
        return new SavedNames(SavedLayout.of(build), stored);
    }

    /** The recorded build's saved memory, as another build lays it out. */
    public Bytes convert(Bytes memory, Cartridge build) {
        return equals(NONE) ? memory : stored.with(layout, memory).memoryFor(SavedLayout.of(build));
    }
}
