package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary({"pad", "coin"})
class LibraryInputTest {
    private static final int LEFT = 4;
    private static final int A = 16;
    private static final int START = 256;

    private final Probe pads = new Probe("pad", "call read_pads");

    @Test
    void aPressAndAReleaseLastOneFrame() {
        assertThat(after("left")).containsExactly(LEFT, LEFT, 0, LEFT);
        assertThat(after("left")).containsExactly(LEFT, 0, 0, 0);
        assertThat(after("left start")).containsExactly(LEFT | START, START, 0, START);
        assertThat(after("a start")).containsExactly(A | START, A, LEFT, A);
        assertThat(after("p2.left")).containsExactly(0, 0, A | START, 0);
        assertThat(pads.play().value("pad2.pressed")).isEqualTo(LEFT);
        assertThat(after("")).containsExactly(0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, '[0, 20, 25, 30]'", "12, 9, '[0, 12, 21, 30]'"})
    void aHeldButtonRepeats(int delay, int period, String frames) {
        pads.play().set("pad1.delay", delay).set("pad1.period", period);

        assertThat(IntStream.range(0, 33)
                        .filter(frame -> after("a").get(3) == A)
                        .boxed()
                        .toList())
                .hasToString(frames);
    }

    @Test
    void directionsBecomeSteps() {
        Probe probe = new Probe("pad", "call pad_axes");
        for (int held = 0; held < 32; held++) {
            Probe.Result step = probe.withD(held);

            assertThat(step.x()).isEqualTo((held >> 3 & 1) - (held >> 2 & 1));
            assertThat(step.y()).isEqualTo((held >> 1 & 1) - (held & 1));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1, 1, 1", "0, 0, 12, 9, 9", "2, 0, 5, 5, 2", "3, 2, 9, 6, 2", "1, 99, 12, 12, 12"})
    void coinsBuyCredits(int price, int most, int offered, int taken, int credits) {
        Probe probe = new Probe("coin", "call read_coin");
        probe.play().set("coins_per_credit", price).set("most_credits", most);
        List<Boolean> refusals = new ArrayList<>();
        for (int coin = 0; coin < offered; coin++) {
            for (String held : List.of("coin", "coin", "coin", "", "")) {
                probe.play().hold(held);
                refusals.add(probe.run().carry());
            }
        }

        assertThat(refusals).filteredOn(refused -> !refused).hasSize(taken);
        assertThat(probe.play().value("credits")).isEqualTo(credits);
    }

    @ParameterizedTest
    @CsvSource({"3, false, 1", "2, false, 0", "1, true, 1"})
    void twoPlayersPayTwoCredits(int before, boolean refused, int left) {
        Probe probe = new Probe("coin", "unless_paid 2, @else");
        probe.play().set("credits", before);

        assertThat(probe.run().carry()).isEqualTo(refused);
        assertThat(probe.play().value("credits")).isEqualTo(left);
    }

    private List<Integer> after(String held) {
        pads.play().hold(held);
        pads.run();
        return List.of("held", "pressed", "released", "repeated").stream()
                .map(field -> pads.play().value("pad1." + field))
                .toList();
    }
}
