package jobcon.vm.history;

import java.util.List;
import jobcon.spec.cart.Cartridge;

/** Estimates the heap usage of a history, in bytes. The estimates err on the high side. */
final class HistorySizeEstimate {
    private static final int PER_CHANGE = 72;
    private static final int PER_KEYFRAME = 128;

    /** A span with its lines, and its share of the program's labels and names. */
    private static final int PER_SPAN = 200;

    private HistorySizeEstimate() {}

    static long ofInput(int changes) {
        return (long) changes * PER_CHANGE;
    }

    /** Includes the cartridges that the keyframes keep reachable. */
    @SuppressWarnings("ReferenceEquality") // Equal but distinct cartridges each use memory.
    static long of(List<Keyframe> keyframes) {
        long bytes = 0;
        Cartridge counted = null;
        for (Keyframe keyframe : keyframes) {
            bytes += PER_KEYFRAME + keyframe.snapshot().size();
            if (keyframe.cartridge() != counted) {
                counted = keyframe.cartridge();
                bytes += of(counted);
            }
        }
        return bytes;
    }

    private static long of(Cartridge cartridge) {
        return cartridge.program().rom().length()
                + cartridge.dataRom().length()
                + cartridge.graphics().tiles().stream()
                        .mapToLong(run -> run.pixels().length())
                        .sum()
                + (long) cartridge.debugInfo().spans().size() * PER_SPAN;
    }
}
