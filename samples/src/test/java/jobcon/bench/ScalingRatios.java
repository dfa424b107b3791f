package jobcon.bench;

import static jobcon.bench.Table.MEBIBYTE;
import static jobcon.bench.Table.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.spec.file.FileException;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.history.Replayer;

/** Prints what ten times the work costs, in time and in the memory that its result holds. */
public final class ScalingRatios {
    private static final int GROWTH = 10;
    private static final int BUILD_ROUNDS = 41;
    private static final int REPLAY_ROUNDS = 3;

    /** Each use expands two macros. */
    private static final String MACROS = """
            .macro entry value
            .assert value >= 0
            .byte lo(value)
            .end
            .macro scaled value, factor
            .if value % 2 == 0
            entry value * factor
            .else
            entry value + factor
            .end
            .end
            .main
            @idle: jmp @idle
            .end
            """;

    private ScalingRatios() {}

    public static void main(String[] arguments) throws FileException {
        Table.start("Ten times the work", "work", "time", "memory held", "target");
        compare(
                "kinds of job",
                25,
                BUILD_ROUNDS,
                kinds -> build(Creatures.SHARED + Creatures.copies("creature.inc", 0, kinds, kinds)));
        compare(
                "macro expansions",
                4000,
                BUILD_ROUNDS,
                expansions -> build(MACROS + ".repeat " + expansions / 2 + ", i\nscaled i, 3\n.end\n"));
        Nightspire game = Nightspire.load();
        // Whole climbs would pass the history's cap, which would flatter the figure for memory.
        compare("frames recorded and replayed", game.climb().frames() / GROWTH, REPLAY_ROUNDS, frames -> () -> {
            RecordedRun past = game.record(frames);
            new Replayer(past).runTo(past.end());
            return past;
        });
    }

    private static Supplier<Object> build(String source) {
        return () -> {
            Assembly assembly = Assembler.assemble(source);
            assembly.orThrow();
            assembly.symbols();
            return assembly;
        };
    }

    private static void compare(String unit, int size, int rounds, IntFunction<Supplier<Object>> work) {
        Supplier<Object> small = work.apply(size);
        Supplier<Object> large = work.apply(GROWTH * size);
        // Ten small runs against one large, so that both pay for collecting as much garbage.
        Runnable tenSmall = () -> {
            for (int i = 0; i < GROWTH; i++) {
                small.get();
            }
        };
        List<Runnable> both = List.of(tenSmall, large::get);
        Measure.inTurn(rounds / 2, both);
        double[] times = Measure.inTurn(rounds, both);
        double smallBytes = held(small);
        double largeBytes = held(large);
        row(
                "%,d %s against %,d | %,.0f ms, %.1f times | %.1f MiB, %.1f times | 12",
                GROWTH * size,
                unit,
                size,
                times[1] / 1e3,
                GROWTH * times[1] / times[0],
                largeBytes / MEBIBYTE,
                largeBytes / smallBytes);
    }

    private static long held(Supplier<Object> work) {
        List<Object> kept = new ArrayList<>(List.of(work.get()));
        long with = Measure.heapInUse();
        kept.clear();
        return with - Measure.heapInUse();
    }
}
