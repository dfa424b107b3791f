package jobcon.soundness;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
}
