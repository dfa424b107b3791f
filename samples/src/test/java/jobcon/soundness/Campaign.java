package jobcon.soundness;

import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;

/** Builds the programs of a range of seeds, and runs those that are accepted. The counts do not depend on the threads. */
final class Campaign {
    private static final int PROGRESS_EVERY = 100_000;

    private final ClassLoader assemblerLoader;
    private final AtomicLong nextSeed;
    private final long endSeed;
    private final CampaignResults results = new CampaignResults();

    Campaign(ClassLoader assemblerLoader, long firstSeed, int programs) {
        this.assemblerLoader = assemblerLoader;
        nextSeed = new AtomicLong(firstSeed);
        endSeed = firstSeed + programs;
    }

    CampaignResults run(int threads) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            Callable<Object> worker = Executors.callable(this::work);
            for (Future<Object> finished : pool.invokeAll(Collections.nCopies(threads, worker))) {
                finished.get();
            }
        } finally {
            pool.shutdown();
        }
        return results;
    }

    private void work() {
        AssemblerUnderTest assembler = new AssemblerUnderTest(assemblerLoader);
        try {
            for (long seed = nextSeed.getAndIncrement(); seed < endSeed; seed = nextSeed.getAndIncrement()) {
                tryProgram(seed, assembler);
                if ((seed + 1) % PROGRESS_EVERY == 0) {
                    System.out.println("seed " + seed + ": failures so far "
                            + results.failures().keySet());
                }
            }
        } finally {
            // After an exception, this stops the other threads.
            nextSeed.set(endSeed);
        }
    }

    private void tryProgram(long seed, AssemblerUnderTest assembler) {
        RandomProgram program = new RandomProgram(new Dice(seed));
        AssemblerUnderTest.Verdict verdict = assembler.build(program);
        verdict.accepted()
                .map(built -> Observation.of(program, built.cartridge(), built.stackBounds()))
                .ifPresentOrElse(
                        seen -> results.accepted(seed, program, seen),
                        () -> results.refused(seed, program, verdict.diagnostics()));
    }
}
