package jobcon.vm.history.timeline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cached results for up to {@link #FRAMES} finished frames: the load of each, and one set of counters for all. */
final class Stretch {
    static final int FRAMES = 600;

    /** A program that is late still goes once or twice round its wait loop, which takes fewer cycles than this. */
    private static final int TOKEN_WAIT = 64;

    private final int first;
    private final List<Load> loads;
    private final int[] openHandlers;
    private final Tally.Packed tally;
    private final int overruns;

    private Stretch(Builder builder) {
        first = builder.first;
        loads = List.copyOf(builder.loads);
        openHandlers = Arrays.copyOf(builder.openHandlers, loads.size());
        tally = builder.tally.packed();
        overruns = (int) loads.stream().filter(Load::overrun).count();
    }

    Frames frames() {
        return new Frames(first, first + loads.size());
    }

    Load load(int frame) {
        return loads.get(frame - first);
    }

    int openHandlers(int frame) {
        return openHandlers[frame - first];
    }

    Tally.Packed tally() {
        return tally;
    }

    int overruns() {
        return overruns;
    }

    /** Collects traced frames into a {@link Stretch}. */
    static final class Builder implements Ledger {
        private final int first;
        private final List<Load> loads = new ArrayList<>();
        private final int[] openHandlers = new int[FRAMES];
        private final Tally tally = new Tally();
        private final int[] cycles = new int[Part.values().length];
        private Part latest = Part.IDLE;

        Builder(int first) {
            this.first = first;
        }

        /** Continues a {@link Stretch} that is not full. */
        Builder(Stretch begun) {
            this(begun.first);
            loads.addAll(begun.loads);
            System.arraycopy(begun.openHandlers, 0, openHandlers, 0, loads.size());
            tally.add(begun.tally);
        }

        Frames room() {
            return new Frames(first + loads.size(), first + FRAMES);
        }

        Stretch build() {
            return new Stretch(this);
        }

        @Override
        public void spent(Part part, int slot, int kind, int address, int start, int end) {
            cycles[part.ordinal()] += end - start;
            latest = part;
            tally.spent(part, slot, kind, address, start, end);
        }

        @Override
        public void opened(Part part, int kind) {
            tally.opened(part, kind);
        }

        @Override
        public void ran(int address) {
            tally.ran(address);
        }

        @Override
        public void called(int address) {
            tally.called(address);
        }

        @Override
        public void frameEnded(int handlers) {
            boolean overrun = latest != Part.IDLE && cyclesOf(Part.IDLE) < TOKEN_WAIT;
            openHandlers[loads.size()] = handlers;
            loads.add(new Load(cyclesOf(Part.JOB), cyclesOf(Part.INTERRUPT), cyclesOf(Part.MAIN), overrun));
            Arrays.fill(cycles, 0);
        }

        private int cyclesOf(Part part) {
            return cycles[part.ordinal()];
        }
    }
}
