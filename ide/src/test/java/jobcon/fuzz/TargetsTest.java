package jobcon.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Replays what fuzzing found, and keeps each target working between searches. */
class TargetsTest {
    private static final int SEEDS = 6;
    private static final int MUTANTS = 3;

    @ParameterizedTest
    @EnumSource
    void keptCasesEndInSuccessOrAnOrdinaryError(Target target) {
        for (Path file : target.cases()) {
            assertThatCode(() -> target.read(Seeds.read(file))).as("%s", file).doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @EnumSource
    void soDoSomeSeedsAndTheirMutants(Target target) {
        List<byte[]> seeds = target.seeds();
        assertThat(seeds).isNotEmpty();
        Random random = new Random(1);
        int step = Math.max(1, seeds.size() / SEEDS);
        for (int seed = 0; seed < seeds.size(); seed += step) {
            for (int mutant = 0; mutant <= MUTANTS; mutant++) {
                byte[] input = mutant == 0 ? seeds.get(seed) : mutated(seeds.get(seed), random);
                assertThatCode(() -> target.read(input))
                        .as("mutant %d of seed %d", mutant, seed)
                        .doesNotThrowAnyException();
            }
        }
    }

    private static byte[] mutated(byte[] seed, Random random) {
        byte[] bytes = Arrays.copyOf(seed, Math.max(1, seed.length));
        int from = random.nextInt(bytes.length);
        int to = random.nextInt(bytes.length);
        switch (random.nextInt(3)) {
            case 0 -> bytes[to] = (byte) random.nextInt();
            case 1 -> System.arraycopy(bytes, from, bytes, to, Math.min(8, bytes.length - Math.max(from, to)));
            default -> bytes = Arrays.copyOf(bytes, to);
        }
        return bytes;
    }
}
