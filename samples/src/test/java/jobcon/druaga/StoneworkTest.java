package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.spec.machine.MemoryMap;
import org.junit.jupiter.api.Test;

class StoneworkTest {
    private static final int PALETTE_COLOURS = 16;

    @Test
    void sixFloorsShareAStone() {
        assertThat(stoneOf(6)).isEqualTo(stoneOf(1));
        assertThat(stoneOf(58)).isEqualTo(stoneOf(55));
    }

    @Test
    void everySixthFloorAndTheTopTwoBringANewStone() {
        assertThat(Stream.of(1, 7, 13, 19, 25, 31, 37, 43, 49, 55, 59, 60).map(StoneworkTest::stoneOf))
                .doesNotHaveDuplicates();
    }

    private static List<Integer> stoneOf(int floor) {
        Game game = Game.onFloor(floor, 1, Map.of());
        game.until(() -> game.value("fade_level") == 0, 120);
        int first = Names.constant("stone_palette") * PALETTE_COLOURS;
        return IntStream.range(first, first + PALETTE_COLOURS)
                .mapToObj(colour -> game.machine().peekWord(MemoryMap.PALETTES + 2 * colour))
                .toList();
    }
}
