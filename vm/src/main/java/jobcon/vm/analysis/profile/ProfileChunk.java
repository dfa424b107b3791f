package jobcon.vm.analysis.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cached results for up to {@link #FRAMES} finished frames: the load of each, and one set of counters for all. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record ProfileChunk(
        int first, List<FrameLoad> loads, int[] openHandlers, ProfileCounters.Packed counters, int overruns) {
    static final int FRAMES = 600;

    /** A program that is late still goes once or twice round its wait loop, which takes fewer cycles than this. */
    private static final int TOKEN_WAIT = 64;

    FrameRange frames() {
        return new FrameRange(first, first + loads.size());
    }

    FrameLoad load(int frame) {
        return loads.get(frame - first);
    }

    int openHandlers(int frame) {
        return openHandlers[frame - first];
    }

    /** Collects traced frames into a {@link ProfileChunk}. */
    static final class Builder implements CycleListener {
        private final int first;
        private final List<FrameLoad> loads = new ArrayList<>();
        private final int[] openHandlers = new int[FRAMES];
        private final ProfileCounters counters = new ProfileCounters();
        private final int[] cycles = new int[CycleCategory.values().length];
        private CycleCategory latest = CycleCategory.IDLE;

        Builder(int first) {
            this.first = first;
        }

        /** Continues a {@link ProfileChunk} that is not full. */
        Builder(ProfileChunk begun) {
            this(begun.first);
            loads.addAll(begun.loads);
            System.arraycopy(begun.openHandlers, 0, openHandlers, 0, loads.size());
            counters.add(begun.counters);
        }

        FrameRange room() {
            return new FrameRange(first + loads.size(), first + FRAMES);
        }

        ProfileChunk build() {
            int overruns = (int) loads.stream().filter(FrameLoad::overrun).count();
            return new ProfileChunk(
                    first, List.copyOf(loads), Arrays.copyOf(openHandlers, loads.size()), counters.packed(), overruns);
        }

        @Override
        public void spent(CycleCategory part, int slot, int kind, int address, int start, int end) {
            cycles[part.ordinal()] += end - start;
            latest = part;
            counters.spent(part, slot, kind, address, start, end);
        }

        @Override
        public void opened(CycleCategory part, int kind) {
            counters.opened(part, kind);
        }

        @Override
        public void ran(int address) {
            counters.ran(address);
        }

        @Override
        public void called(int address) {
            counters.called(address);
        }

        @Override
        public void frameEnded(int handlers) {
            boolean overrun = latest != CycleCategory.IDLE && cyclesOf(CycleCategory.IDLE) < TOKEN_WAIT;
            openHandlers[loads.size()] = handlers;
            loads.add(new FrameLoad(
                    cyclesOf(CycleCategory.JOB),
                    cyclesOf(CycleCategory.INTERRUPT),
                    cyclesOf(CycleCategory.MAIN),
                    overrun));
            Arrays.fill(cycles, 0);
        }

        private int cyclesOf(CycleCategory part) {
            return cycles[part.ordinal()];
        }
    }
}
