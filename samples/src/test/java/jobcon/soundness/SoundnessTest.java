package jobcon.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

/** The manual's page on testing describes the properties that make a longer run, or try another release. */
class SoundnessTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 2_000);
    private static final long FIRST_SEED = Long.getLong("first", 0);
    private static final int THREADS = Integer.getInteger("threads", 1);
    private static final String OTHER_ASSEMBLER = System.getProperty("assembler", "");
    private static final Path FAILURES = Path.of("target", "soundness");

    @Test
    void theProofsAgreeWithTheMachine() throws IOException, InterruptedException, ExecutionException {
        CampaignResults results = runCampaign();
        System.out.println(results);
        Files.createDirectories(FAILURES);
        for (Map.Entry<Long, String> failure : results.failures().entrySet()) {
            Files.writeString(FAILURES.resolve(failure.getKey() + ".asm"), failure.getValue());
        }

        assertThat(results.failures().keySet())
                .as("seeds of unsound programs and false alarms, whose sources are in %s", FAILURES.toAbsolutePath())
                .isEmpty();
        assertThat(results.shareAccepted()).isGreaterThanOrEqualTo(0.3);
        assertThat(results.fullStacks()).isGreaterThan(PROGRAMS / 100);
    }

    private static CampaignResults runCampaign() throws IOException, InterruptedException, ExecutionException {
        if (OTHER_ASSEMBLER.isEmpty()) {
            return new Campaign(SoundnessTest.class.getClassLoader(), FIRST_SEED, PROGRAMS).run(THREADS);
        }
        try (URLClassLoader loader = AssemblerUnderTest.loaderOf(Path.of(OTHER_ASSEMBLER))) {
            return new Campaign(loader, FIRST_SEED, PROGRAMS).run(THREADS);
        }
    }
}
