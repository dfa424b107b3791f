package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Point;
import java.util.List;
import java.util.Random;
import jobcon.spec.machine.JobSlots;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Directions and distances between two sprites are those on the screen, however each of them scrolls. */
class LibraryAimingTest {
    private static final int SPEED = 0x300;

    @ParameterizedTest
    @MethodSource("jobcon.samples.ScrolledScene#scrollPairs")
    void theWayToASpriteIsAsItIsDrawn(int ownScroll, int otherScroll) {
        Probe bearing = mover("call bearing_to_sprite");
        Probe aim = mover("call aim_at_sprite").set("speed", SPEED);
        Random random = new Random(ownScroll << 8 | otherScroll);
        for (int i = 0; i < 40; i++) {
            int reach = i % 4 == 0 ? 16_000 : 200;
            Point own = new Point(random.nextInt(-reach, reach), random.nextInt(-reach, reach));
            Point other = new Point(random.nextInt(-reach, reach), random.nextInt(-reach, reach));
            for (Probe probe : List.of(bearing, aim)) {
                ScrolledScene scene = new ScrolledScene(probe, random);
                scene.draw(16, ownScroll, own);
                scene.draw(17, otherScroll, other);
            }
            Point offset = new Point(other.x - own.x, other.y - own.y);
            double radians = Math.atan2(offset.y, offset.x);

            Probe.Result way = bearing.withXy(0, JobSlots.sprite(17));
            assertThat(new Point(way.x(), way.y())).isEqualTo(offset);
            assertThat(Math.IEEEremainder(way.b() - radians * 128 / Math.PI, 256))
                    .isBetween(-1.0, 1.0);

            way = aim.withXy(0, JobSlots.sprite(17));
            assertThat(new Point(way.x(), way.y())).isEqualTo(offset);
            assertSpeed(aim, "dx", Math.cos(radians));
            assertSpeed(aim, "dy", Math.sin(radians));
        }
    }

    /** An angle that is out by 1 turns the course by a 40th of its length. */
    private static void assertSpeed(Probe probe, String field, double share) {
        assertThat((double) (short) probe.job().value(field)).isCloseTo(SPEED * share, within(SPEED / 40.0 + 3));
    }

    private static Probe mover(String statement) {
        return new Probe("mover", ScrolledScene.DECLARATIONS, ".use mover", statement);
    }
}
