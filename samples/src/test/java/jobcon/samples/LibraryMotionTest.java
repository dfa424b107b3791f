package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@CoversLibrary({"angle", "mover"})
class LibraryMotionTest {
    private static final double RADIANS = Math.PI / 128;

    @Test
    void everySineCosineAndOffset() {
        Probe sine = new Probe("angle", "call sine");
        Probe cosine = new Probe("angle", "call cosine");
        Probe offset = new Probe("angle", "call offset_of");
        for (int angle = 0; angle < 256; angle++) {
            long across = Math.round(256 * Math.cos(angle * RADIANS));
            long down = Math.round(256 * Math.sin(angle * RADIANS));

            assertThat(sine.withD(0xFF00 | angle).d()).isEqualTo(down);
            assertThat(cosine.withD(angle).d()).isEqualTo(across);
            Probe.Result result = offset.run(angle, 700, 0);
            assertThat(result.x()).isEqualTo(Math.floorDiv(700 * across, 256));
            assertThat(result.y()).isEqualTo(Math.floorDiv(700 * down, 256));
        }
    }

    @Test
    void anglesAndLengthsAreAsCloseAsPromised() {
        Probe angle = new Probe("angle", "call angle_of");
        Probe length = new Probe("angle", "call length_of");
        List<int[]> offsets = new ArrayList<>();
        int[] edges = {0, 1, -1, 2, 3, -7, 255, 999, 1000, -1001, 1024, 32_767, -32_767};
        for (int x : edges) {
            for (int y : edges) {
                offsets.add(new int[] {x, y});
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            int most = 2 << i % 15;
            offsets.add(new int[] {random.nextInt(1 - most, most), random.nextInt(1 - most, most)});
        }
        for (int[] offset : offsets) {
            int x = offset[0];
            int y = offset[1];
            double error = Math.IEEEremainder(angle.withXy(x, y).b() - Math.atan2(y, x) / RADIANS, 256);

            assertThat(error).as("angle of %d, %d", x, y).isBetween(-1.0, 1.0);
            assertThat((double) (length.withXy(x, y).x() & 0xFFFF))
                    .as("length of %d, %d", x, y)
                    .isCloseTo(Math.hypot(x, y), within(1 + Math.hypot(x, y) / 100));
        }
    }

    @Test
    void fractionsOfAPixelAddUp() {
        Probe probe = mover("call move").at(10, 300).set("dx", -0x140).set("dy", 0x55);
        for (int frame = 1; frame <= 50; frame++) {
            probe.run();

            assertThat(256 * probe.job().x() + probe.job().value("fine_x")).isEqualTo(256 * 10 - 0x140 * frame);
            assertThat(256 * probe.job().y() + probe.job().value("fine_y")).isEqualTo(256 * 300 + 0x55 * frame);
        }
    }

    @ParameterizedTest
    @CsvSource({"150, 20, 0, 512, 0", "100, -90, 192, 0, -512", "60, 60, 96, -362, 362", "130, 60, 38, 304, 412"})
    void aimingSetsACourseAtTheJobsSpeed(int x, int y, int heading, short dx, short dy) {
        Probe probe = mover("call aim_at").at(100, 20).set("speed", 0x200);
        Probe.Result offset = probe.withXy(x, y);

        assertThat(List.of(offset.x(), offset.y())).containsExactly(x - 100, y - 20);
        assertThat(probe.job().value("heading")).isEqualTo(heading);
        assertThat((short) probe.job().value("dx")).isEqualTo(dx);
        assertThat((short) probe.job().value("dy")).isEqualTo(dy);
    }

    @ParameterizedTest
    @CsvSource({"10, 12, 5, 12", "10, 90, 5, 15", "10, 200, 15, 251", "250, 3, 6, 0", "0, 128, 4, 252", "7, 9, 0, 7"})
    void aTurnGoesTheShortWay(int heading, int wanted, int most, int after) {
        Probe probe = mover("call turn_toward").set("heading", heading);
        probe.withD(most << 8 | wanted);

        assertThat(probe.job().value("heading")).isEqualTo(after);
    }

    private static Probe mover(String statement) {
        return new Probe("mover", "", ".use mover", statement);
    }
}
