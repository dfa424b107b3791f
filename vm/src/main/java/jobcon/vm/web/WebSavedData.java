package jobcon.vm.web;

import java.util.Base64;
import java.util.Optional;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.cart.FormatException;
import jobcon.spec.cart.ImmutableBytes;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFormat;
import jobcon.vm.saves.SavedDataLayout;
import jobcon.vm.saves.SavedDataMerge;

/** One browser tab's saved data, loaded from and merged into local storage as a {@code .sav} file in Base64. */
final class WebSavedData {
    private final Cartridge cartridge;
    private final SavedDataLayout layout;
    private SavedData base;
    private ImmutableBytes last;

    /** Whether data that was loaded has yet to be stored once, with this build's names and under this page's key. */
    private boolean unstored;

    WebSavedData(Cartridge cartridge, String stored) throws FormatException {
        this.cartridge = cartridge;
        layout = SavedDataLayout.of(cartridge);
        base = decode(stored);
        last = base.memoryFor(layout);
        unstored = !base.isBlank();
    }

    /** The saved memory as it was last loaded or stored. */
    ImmutableBytes memory() {
        return last;
    }

    void addOrigin(String origin) {
        base = base.withOrigin(origin);
    }

    boolean hasChanges(ImmutableBytes memory) {
        return unstored || !memory.equals(last);
    }

    /** The new value for the storage; empty if storing would lose what another tab has saved. */
    String mergeInto(String stored, ImmutableBytes memory) {
        Optional<SavedData> merged;
        try {
            merged = SavedDataMerge.merge(base, decode(stored), cartridge, memory);
        } catch (FormatException foreign) {
            return "";
        }
        if (merged.isEmpty()) {
            return "";
        }
        base = base.with(layout, memory);
        last = memory;
        unstored = false;
        SavedData next = merged.get();
        for (String origin : base.origins()) {
            next = next.withOrigin(origin);
        }
        return Base64.getEncoder().encodeToString(SavedDataFormat.encode(next));
    }

    static SavedData decode(String stored) throws FormatException {
        try {
            return stored.isEmpty()
                    ? SavedData.EMPTY
                    : SavedDataFormat.decode(Base64.getDecoder().decode(stored));
        } catch (IllegalArgumentException notBase64) {
            throw new FormatException("it is damaged");
        }
    }
}
