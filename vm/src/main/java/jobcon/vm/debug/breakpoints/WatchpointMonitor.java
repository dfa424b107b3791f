package jobcon.vm.debug.breakpoints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.Watchpoint;

/** Records an instruction's accesses to watched memory, and reports them when the instruction ends. */
public final class WatchpointMonitor {
    private final Machine machine;
    private final List<WatchedAccess> accesses = new ArrayList<>();
    private List<Watchpoint> watchpoints = List.of();

    public WatchpointMonitor(Machine machine) {
        this.machine = machine;
    }

    public void set(List<Watchpoint> wanted) {
        watchpoints = wanted;
    }

    public boolean any() {
        return !watchpoints.isEmpty();
    }

    public void recordAccess(int address, int length, boolean write) {
        for (Watchpoint watch : watchpoints) {
            boolean wanted = watch.access() == Watchpoint.Access.READ_OR_WRITE
                    || write != (watch.access() == Watchpoint.Access.READ);
            int from = Math.max(address, watch.address());
            int to = Math.min(address + length, watch.address() + watch.length());
            if (wanted && from < to) {
                // A byte or a word is shown whole, even if half of it is touched.
                accesses.add(
                        watch.length() <= 2
                                ? new WatchedAccess(watch, write, watch.address(), watch.length())
                                : new WatchedAccess(watch, write, from, to - from));
            }
        }
        // Only a read can run over the top of memory.
        if (address + length > MemoryMap.SIZE) {
            recordAccess(0, address + length - MemoryMap.SIZE, write);
        }
    }

    /**
     * Describes the access that should stop the game, such as "wrote score: 3 → 4". Writes take priority over reads.
     */
    public Optional<String> takeReport() {
        WatchedAccess chosen = null;
        for (WatchedAccess access : accesses) {
            if (access.counts() && (chosen == null || (access.write && !chosen.write))) {
                chosen = access;
            }
        }
        accesses.clear();
        return chosen == null ? Optional.empty() : Optional.of(chosen.describe());
    }

    public void clearAccesses() {
        accesses.clear();
    }

    private final class WatchedAccess {
        private final Watchpoint watch;
        private final boolean write;
        private final int address;
        private final int[] old;

        WatchedAccess(Watchpoint watch, boolean write, int address, int length) {
            this.watch = watch;
            this.write = write;
            this.address = address;
            old = bytes(length);
        }

        boolean counts() {
            return watch.access() != Watchpoint.Access.CHANGE || !Arrays.equals(old, bytes(old.length));
        }

        /** For a range longer than a word, shows only the first byte that changed. */
        String describe() {
            int[] now = bytes(old.length);
            int first = old.length <= 2 ? 0 : Math.max(0, Arrays.mismatch(old, now));
            int size = old.length == 2 ? 2 : 1;
            int offset = address + first - watch.address();
            String name = watch.name().isBlank()
                    ? Hex.address(address + first)
                    : watch.name() + (offset == 0 ? "" : "+" + offset);
            return write
                    ? "wrote " + name + ": " + value(old, first, size) + " → " + value(now, first, size)
                    : "read " + name + ": " + value(old, first, size);
        }

        private int[] bytes(int length) {
            int[] bytes = new int[length];
            Arrays.setAll(bytes, i -> machine.peek(address + i));
            return bytes;
        }

        private static String value(int[] bytes, int at, int size) {
            int value = size == 2 ? bytes[at] | bytes[at + 1] << 8 : bytes[at];
            return value + " ($" + Hex.digits(value, 2 * size) + ")";
        }
    }
}
