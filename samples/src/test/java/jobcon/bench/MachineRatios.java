package jobcon.bench;

import static jobcon.bench.Table.FRAME_MICROS;
import static jobcon.bench.Table.row;

import java.nio.file.Path;
import java.util.List;
import jobcon.spec.file.FileException;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.core.Machine;
import org.openjdk.jmh.runner.RunnerException;

/** Prints the table of the machine's speed. Its argument is a scratch folder. */
public final class MachineRatios {
    private static final int SIEVES = 6000;
    private static final int RUNS = 3;
    private static final int ALLOCATION_FRAMES = 10_000;

    private MachineRatios() {}

    public static void main(String[] arguments) throws RunnerException, FileException {
        Table.start("The machine", "work", "measured", "which is", "target");
        printSieves(Path.of(arguments[0]));
        printClimb(Nightspire.load());

        double busy = Measure.warm(MachineBenchmark.class, "busyFrame", Measure.MACHINE_WARM_UP);
        row("a busy frame | %,.0f microseconds | %.0f times real time | 60", busy, FRAME_MICROS / busy);
        long allocated = Workloads.bytesAllocated(Workloads.machine("busy.asm"), ALLOCATION_FRAMES);
        row(
                "%,d busy frames | %,d bytes allocated | %d a frame | 0",
                ALLOCATION_FRAMES, allocated, allocated / ALLOCATION_FRAMES);
        double picture = Measure.warm(MachineBenchmark.class, "picture", Measure.MACHINE_WARM_UP);
        row("a full picture | %,.0f microseconds | 1/%.0f of a frame | none", picture, FRAME_MICROS / picture);
    }

    private static void printSieves(Path scratch) {
        String count = "SIEVES=" + SIEVES;
        Path object = scratch.resolve("sieve.o");
        Path program = scratch.resolve("sieve");
        Path cartridge = scratch.resolve("sieve.cart");
        Tool.of("ca65", "-D", count, "-o", object, Workloads.FOLDER.resolve("sieve-6502.s"))
                .run();
        Tool.of("cl65", "-t", "sim6502", "-o", program, object).run();
        Tool.jobcon("asm", "-D", count, "-o", cartridge, Workloads.FOLDER.resolve("sieve.asm"))
                .run();

        double[] times =
                Measure.inTurn(RUNS, List.of(Tool.of("sim65", program), Tool.jobcon("run", cartridge, "--headless")));
        row("%,d sieves on `sim65` | %.2f s | the yardstick | none", SIEVES, times[0] / 1e6);
        row("%,d sieves on Jobcon | %.2f s | %.1f times as fast | 3", SIEVES, times[1] / 1e6, times[0] / times[1]);
    }

    private static void printClimb(Nightspire game) {
        double realTime = game.climb().frames() * FRAME_MICROS;
        double bare =
                Measure.median(RUNS, Tool.jobcon("run", Nightspire.SOURCE, "--headless", "--input", Nightspire.CLIMB));
        row("Nightspire's 60 floors | %.2f s | %.0f times real time | 500", bare / 1e6, realTime / bare);
        double full = Measure.once(() -> drawAndMix(game));
        row("the same, drawn and mixed | %.2f s | %.0f times real time | 40", full / 1e6, realTime / full);
    }

    private static void drawAndMix(Nightspire game) {
        Machine machine = new Machine(game.cartridge());
        Renderer renderer = new Renderer(machine);
        Mixer mixer = new Mixer(machine);
        for (int frame = 0; frame < game.climb().frames(); frame++) {
            machine.runFrame(game.climb().at(frame));
            mixer.mix();
            renderer.render();
        }
    }
}
