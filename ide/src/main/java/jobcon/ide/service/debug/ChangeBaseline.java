package jobcon.ide.service.debug;

import java.util.Optional;
import jobcon.vm.debug.model.DebugSnapshot;
import org.jspecify.annotations.Nullable;

/** Chooses the earlier view against which changes are marked. */
final class ChangeBaseline {
    private @Nullable DebugSnapshot newest;
    private @Nullable DebugSnapshot lastStopped;
    private @Nullable DebugSnapshot before;

    /**
     * Updates the baseline, and must see every view. An edit at a stop keeps the baseline, so that the highlights stay.
     */
    @SuppressWarnings("ReferenceEquality")
    Optional<DebugSnapshot> see(Optional<DebugSnapshot> shown) {
        DebugSnapshot view = shown.orElse(null);
        if (view != newest) {
            if (view == null || newest == null || view.cartridge() != newest.cartridge()) {
                before = null;
                lastStopped = null;
            } else if (view.running()) {
                before = newest;
            } else if (!DebugModel.isSame(newest.stop(), view.stop().orElseThrow())) {
                before = lastStopped;
            }
            newest = view;
            lastStopped = view != null && !view.running() ? view : lastStopped;
        }
        return Optional.ofNullable(before);
    }
}
