package jobcon.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import jobcon.assembler.Assembler;
import jobcon.assembler.Assembly;
import jobcon.assembler.Options;
import jobcon.assembler.facts.ProofKind;
import jobcon.assembler.source.Sources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Shows that the campaign would notice a hole: with the proofs waived, each mistake leads to a breach that is seen. */
class OracleTest {
    private static final int SEEDS = 300;
    private static final Options WAIVED = Options.DEFAULT.withAllowed(Set.copyOf(ProofKind.codes()));

    private final Assembler assembler = new Assembler();

    @ParameterizedTest
    @EnumSource
    void aMistakeThatIsLetThroughIsSeen(Mistake mistake) {
        Stream<Breach> seen = LongStream.range(0, SEEDS)
                .mapToObj(seed -> new RandomProgram(new Dice(seed, mistake)))
                .filter(program -> program.mistake().isPresent())
                .flatMap(program -> observe(program, 0).breaches().stream());

        assertThat(seen.filter(mistake.breach::equals).findFirst()).contains(mistake.breach);
    }

    @Test
    void aStackBoundThatIsOneByteShortIsSeen() {
        RandomProgram fillsItsStack = LongStream.range(0, SEEDS)
                .mapToObj(seed -> new RandomProgram(new Dice(seed)))
                .filter(program -> program.careful() && observe(program, 0).deepest() == 16)
                .findFirst()
                .orElseThrow();

        assertThat(observe(fillsItsStack, 0).breaches()).isEmpty();
        assertThat(observe(fillsItsStack, 1).breaches()).containsExactly(Breach.DEEPER_THAN_PROVED);
    }

    private Observation observe(RandomProgram program, int bytesShort) {
        Sources sources = Sources.of(Map.of(AssemblerUnderTest.MAIN.toString(), program.source()));
        Assembly assembly = assembler.assemble(AssemblerUnderTest.MAIN, sources, WAIVED);
        Map<String, Integer> bounds = new HashMap<>(AssemblerUnderTest.stackBounds(assembly.report()));
        bounds.replaceAll((job, bytes) -> bytes - bytesShort);
        return Observation.of(program, assembly.orThrow(), bounds);
    }
}
