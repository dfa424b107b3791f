package jobcon.vm.debug.breakpoints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.support.Hex;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.BreakpointStatus;
import jobcon.vm.debug.model.ConditionCompiler;
import jobcon.vm.debug.model.Watchpoint;

/** Records an instruction's accesses to watched memory, and reports them when the instruction ends. */
public final class WatchpointMonitor {
    private final Machine machine;
    private final List<WatchedAccess> accesses = new ArrayList<>();
    private final List<Integer> reportedIds = new ArrayList<>();
    private final ConditionCompiler conditions;
    private List<ResolvedWatchpoint> watchpoints = List.of();

    public WatchpointMonitor(Machine machine, ConditionCompiler conditions) {
        this.conditions = conditions;
        this.machine = machine;
    }

    /** A watchpoint with an unchanged id keeps its hits. */
    public void set(List<Watchpoint> wanted) {
        List<ResolvedWatchpoint> old = watchpoints;
        watchpoints = wanted.stream()
                .map(watch -> new ResolvedWatchpoint(watch, machine, conditions))
                .toList();
        takeHitsFrom(old);
    }

    public void copyHitCounts(WatchpointMonitor other) {
        takeHitsFrom(other.watchpoints);
    }

    private void takeHitsFrom(List<ResolvedWatchpoint> others) {
        for (ResolvedWatchpoint point : watchpoints) {
            others.stream()
                    .filter(other -> other.watchpoint.id() == point.watchpoint.id())
                    .forEach(other -> point.hits = other.hits);
        }
    }

    public List<BreakpointStatus> statuses() {
        return watchpoints.stream().map(ResolvedWatchpoint::status).toList();
    }

    public boolean any() {
        return !watchpoints.isEmpty();
    }

    public void recordAccess(int address, int length, boolean write) {
        for (ResolvedWatchpoint point : watchpoints) {
            Watchpoint watch = point.watchpoint;
            boolean wanted = watch.access() == Watchpoint.Access.READ_OR_WRITE
                    || write != (watch.access() == Watchpoint.Access.READ);
            int from = Math.max(address, watch.address());
            int to = Math.min(address + length, watch.address() + watch.length());
            if (wanted && from < to) {
                // A byte or a word is shown whole, even if half of it is touched.
                accesses.add(
                        watch.length() <= 2
                                ? new WatchedAccess(point, write, watch.address(), watch.length())
                                : new WatchedAccess(point, write, from, to - from));
            }
        }
        // Only a read can run over the top of memory.
        if (address + length > MemoryMap.SIZE) {
            recordAccess(0, address + length - MemoryMap.SIZE, write);
        }
    }

    /**
     * Describes the access that should stop the game, such as "wrote score: 3 → 4". Writes take priority over reads.
     * An instruction is at most one hit of each watchpoint.
     *
     * @param slot the job that made the accesses
     */
    public Optional<String> takeReport(int slot) {
        if (accesses.isEmpty()) {
            return Optional.empty();
        }
        reportedIds.clear();
        accesses.sort(Comparator.comparing(access -> !access.write));
        Set<ResolvedWatchpoint> counted = new HashSet<>();
        Optional<String> first = Optional.empty();
        for (WatchedAccess access : accesses) {
            if (access.counts() && counted.add(access.point)) {
                Optional<String> report = access.point.accessed(slot, access::describe);
                report.ifPresent(stops -> reportedIds.add(access.watch.id()));
                first = first.isPresent() ? first : report;
            }
        }
        accesses.clear();
        return first;
    }

    /** The watchpoints that asked for a stop in the last report. */
    public List<Integer> reportedIds() {
        return List.copyOf(reportedIds);
    }

    public void clearAccesses() {
        reportedIds.clear();
        accesses.clear();
    }

    private final class WatchedAccess {
        private final ResolvedWatchpoint point;
        private final Watchpoint watch;
        private final boolean write;
        private final int address;
        private final int[] old;

        WatchedAccess(ResolvedWatchpoint point, boolean write, int address, int length) {
            this.point = point;
            watch = point.watchpoint;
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
