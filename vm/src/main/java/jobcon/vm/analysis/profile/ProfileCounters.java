package jobcon.vm.analysis.profile;

import java.util.stream.IntStream;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;

/** The profiler's counters: cycles and executions by instruction, job kind and {@link CycleCategory}. */
class ProfileCounters implements CycleListener {
    // The counters are sections of one array.
    private static final int CYCLES = 0;
    private static final int RUNS = CYCLES + MemoryMap.SIZE;
    private static final int CALLS = RUNS + MemoryMap.SIZE;
    private static final int KIND_CYCLES = CALLS + MemoryMap.SIZE;
    private static final int KIND_TURNS = KIND_CYCLES + JobSlots.KINDS;
    private static final int PART_CYCLES = KIND_TURNS + JobSlots.KINDS;
    private static final int INTERRUPTS = PART_CYCLES + CycleCategory.values().length;

    private final long[] totals = new long[INTERRUPTS + 1];

    /** A sparse copy of the counters, for caching. The totals of a {@link ProfileChunk} fit in an int. */
    static final class Packed {
        private final int[] places;
        private final int[] values;

        private Packed(long[] totals) {
            IntStream.Builder used = IntStream.builder();
            for (int place = 0; place < totals.length; place++) {
                if (totals[place] != 0) {
                    used.add(place);
                }
            }
            places = used.build().toArray();
            values = IntStream.of(places)
                    .map(place -> Math.toIntExact(totals[place]))
                    .toArray();
        }
    }

    Packed packed() {
        return new Packed(totals);
    }

    void add(Packed more) {
        for (int i = 0; i < more.places.length; i++) {
            totals[more.places[i]] += more.values[i];
        }
    }

    @Override
    public void spent(CycleCategory part, int slot, int kind, int address, int start, int end) {
        int cycles = end - start;
        totals[PART_CYCLES + part.ordinal()] += cycles;
        if (part == CycleCategory.JOB) {
            totals[KIND_CYCLES + kind] += cycles;
        }
    }

    @Override
    public void opened(CycleCategory part, int kind) {
        totals[part == CycleCategory.JOB ? KIND_TURNS + kind : INTERRUPTS]++;
    }

    @Override
    public void ran(int address, int times, int cycles) {
        totals[CYCLES + address] += cycles;
        totals[RUNS + address] += times;
    }

    @Override
    public void called(int address) {
        totals[CALLS + address]++;
    }

    long cyclesAt(int address) {
        return totals[CYCLES + address];
    }

    long runsAt(int address) {
        return totals[RUNS + address];
    }

    long callsOf(int address) {
        return totals[CALLS + address];
    }

    long cyclesOfKind(int kind) {
        return totals[KIND_CYCLES + kind];
    }

    long turnsOfKind(int kind) {
        return totals[KIND_TURNS + kind];
    }

    long cyclesOf(CycleCategory part) {
        return totals[PART_CYCLES + part.ordinal()];
    }

    long interrupts() {
        return totals[INTERRUPTS];
    }
}
