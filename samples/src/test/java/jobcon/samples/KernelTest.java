package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.VideoSpec;
import org.junit.jupiter.api.Test;

class KernelTest {
    private static final int PASS_FRAMES = 10;
    private static final int HARDWARE_ROW = 6;
    private static final int KERNEL_ROW = 18;
    private static final int NEWEST_COLUMN = 29;
    private static final int SLOTS = 16;

    private final Play play = Play.sample("kernel");

    @Test
    void theFirstPassesFollowTheScripts() {
        play.frames(8 * PASS_FRAMES);

        assertThat(play.layerText(1).subList(KERNEL_ROW, KERNEL_ROW + 4))
                .map(row -> row.substring(NEWEST_COLUMN - 7))
                .containsExactly("1..1...1", ".1121112", "....2.2.", "........");
    }

    @Test
    void givesTheSameTurnsAsTheHardware() {
        List<List<Integer>> hardware = new ArrayList<>();
        List<List<Integer>> kernel = new ArrayList<>();
        for (int pass = 0; pass < 300; pass++) {
            play.frames(PASS_FRAMES);
            hardware.add(newestColumn(HARDWARE_ROW));
            kernel.add(newestColumn(KERNEL_ROW));
            assertThat(IntStream.range(0, SLOTS).map(slot -> play.value("state[" + slot + "]") == 0 ? 0 : 1))
                    .as("the slots that are taken")
                    .isEqualTo(IntStream.range(0, SLOTS)
                            .mapToObj(slot -> play.machine().slot(slot).owner() == slot ? 1 : 0)
                            .toList());
        }

        assertThat(kernel).isEqualTo(hardware);
        assertThat(kernel.stream().distinct()).hasSizeGreaterThan(10);
    }

    /** A cell for each slot: its tile is the turn's place in the pass, and its palette the job's kind. */
    private List<Integer> newestColumn(int top) {
        return IntStream.range(top, top + 8)
                .map(row ->
                        MemoryMap.LAYER0 + MemoryMap.LAYER_SIZE + 2 * (row * VideoSpec.LAYER_COLUMNS + NEWEST_COLUMN))
                .mapToObj(play.machine()::peekWord)
                .toList();
    }
}
