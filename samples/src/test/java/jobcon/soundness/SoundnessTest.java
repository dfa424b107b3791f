package jobcon.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import java.util.stream.LongStream;
import jobcon.assembler.prove.Trial;
import jobcon.assembler.prove.Weakening;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundnessTest {
    /** {@code -Dprograms=100000} makes a long run. */
    private static final int PROGRAMS = Integer.getInteger("programs", 3_000);

    @Test
    void theProofsAgreeWithTheMachine() {
        Campaign campaign = new Campaign(0, PROGRAMS);
        System.out.println(campaign);

        assertThat(campaign.unsound.stream().limit(1)).as("accepted, but wrong").isEmpty();
        assertThat(campaign.falseAlarms.stream().limit(1))
                .as("refused, but right")
                .isEmpty();
        assertThat(campaign.shareAccepted()).isGreaterThanOrEqualTo(0.3);
        assertThat(campaign.fullStacks()).isGreaterThan(PROGRAMS / 100);
    }

    @ParameterizedTest
    @EnumSource
    void aWeakenedProofIsCaught(Weakening weakening) {
        assertThat(LongStream.range(0, PROGRAMS).anyMatch(seed -> exposes(new RandomProgram(seed), weakening)))
                .isTrue();
    }

    private static boolean exposes(RandomProgram program, Weakening weakening) {
        Trial trial = Trial.of(program.source());
        Trial.Verdict verdict = trial.prove(weakening);
        return verdict.accepted()
                && !trial.prove().accepted()
                && Observation.of(program, trial.cartridge(), verdict.stackBounds()).breaches().stream()
                        .anyMatch(expected(weakening)::contains);
    }

    private static Set<Breach> expected(Weakening weakening) {
        return switch (weakening) {
            case FORGET_YIELD_BYTES -> EnumSet.of(Breach.STACK_FAULT);
            case IGNORE_YIELD_IN_CALLEE -> EnumSet.of(Breach.DEPENDS_ON_POISON);
            case SKIP_LAST_TABLE_ENTRY -> EnumSet.allOf(Breach.class);
            case ACCEPT_LOOP_WITHOUT_SWITCH -> EnumSet.of(Breach.HANG);
            case SKIP_WORK_AREA_BOUND -> EnumSet.of(Breach.WORK_AREA_FAULT);
        };
    }
}
