package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.core.Machine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each step of the tutorial builds with no warning, and does what its page promises. */
class TutorialGameTest {
    private static final Path PLAYTHROUGH = Path.of("tutorial/10-export/playthrough.input");
    private static final int START_X = 48;
    private static final int GROUND_Y = 192;
    private static final int SQUARE = 16;
    private static final int FREE_SPRITES = MemoryMap.SPRITES + 64 * 12;
    private static final Map<String, Cartridge> BUILT = new HashMap<>();

    @ParameterizedTest
    @CsvSource({
        "01-sprite, 2 end",
        "02-pad, 1 right/30 end",
        "03-job, 5 right/25 right a/42 end",
        "04-many-jobs, 5 right/25 right a/36 end",
        "05-proofs, 5 right/30 end",
        "06-collisions, 5 right/35 right a/55 end",
        "09-rewind, 5 a/24/25 a/44/45 a/62 end"
    })
    void theScreenshotIsOfTheStep(String name, String input) {
        GoldenPicture.assertIsScreenshotOf(
                "tutorial/" + name,
                step(name).input(input.replace('/', '\n')).toEndOfInput().picture());
    }

    @Test
    void theMapScrollsWithTheHero() {
        Play play = dropAt(step("07-map").frames(5), 20, 10).hold("right").frames(14);

        GoldenPicture.assertIsScreenshotOf(
                "tutorial/07-map", play.hold("right a").frames(12).picture());
    }

    @Test
    void theSceneryStandsBehindTheMap() {
        GoldenPicture.assertIsScreenshotOf(
                "tutorial/10-export",
                step("10-export").input(PLAYTHROUGH).frames(310).picture());
    }

    @Test
    void thePadWalksTheSpriteAndTurnsIt() {
        Play play = step("02-pad").frames(1);
        Machine machine = play.machine();
        int x = FREE_SPRITES + SpriteField.X.offset();
        int flip = FREE_SPRITES + SpriteField.FLIP.offset();

        play.hold("left").frames(10);
        assertThat(machine.peekWord(x)).isEqualTo(START_X - 20);
        assertThat(machine.peek(flip)).isNotZero();
        play.hold("right").frames(30).hold("").frames(5);
        assertThat(machine.peekWord(x)).isEqualTo(START_X + 40);
        assertThat(machine.peek(flip)).isZero();
    }

    @Test
    void aTapIsAHopAndAHeldJumpClearsThreeSquares() {
        assertThat(heightOfJump(step("03-job").frames(5).press("a"))).isBetween(SQUARE, 2 * SQUARE);
        assertThat(heightOfJump(step("03-job").frames(5).hold("a"))).isBetween(3 * SQUARE, 4 * SQUARE);
    }

    @Test
    void theHeroEasesUpToSpeedAndStopsAtTheEdge() {
        Play play = step("03-job").frames(5).hold("right").frames(1);
        assertThat(play.job("hero").value("dx")).isEqualTo(64);
        assertThat(play.frames(10).job("hero").value("dx")).isEqualTo(448);
        assertThat(play.hold("").frames(7).job("hero").value("dx")).isZero();
        assertThat(play.hold("left").frames(90).job("hero").x()).isEqualTo(-4);
    }

    @Test
    void theBeetleWalksRestsAndComesBackAndTheAcornsBob() {
        Play play = step("04-many-jobs").frames(10);
        Play.Job beetle = play.job("beetle");
        assertThat(play.jobs("acorn")).extracting(Play.Job::x).containsExactly(8 * SQUARE, 10 * SQUARE, 14 * SQUARE);
        assertThat(play.jobs("acorn")).extracting(Play.Job::y).containsOnly(9 * SQUARE - 2);
        assertThat(play.frames(20).jobs("acorn")).extracting(Play.Job::y).containsOnly(9 * SQUARE);

        assertThat(play.frames(70).job("beetle").x()).isEqualTo(14 * SQUARE - 48);
        play.frames(25);
        assertThat(beetle.x()).isEqualTo(14 * SQUARE - 48);
        play.frames(110);
        assertThat(beetle.x()).isEqualTo(14 * SQUARE);
    }

    @Test
    void theBeeFliesUpAndDownOnFiveBytesOfStack() {
        Play play = step("05-proofs").frames(1 + 80);
        Play.Job bee = play.job("bee");
        assertThat(bee.y()).isEqualTo(9 * SQUARE - 60);
        assertThat(play.frames(80).job("bee").y()).isEqualTo(9 * SQUARE);
        assertThat(JobSlots.stack(bee.slot())
                        + MemoryMap.JOB_STACK_SIZE
                        - play.machine().peekWord(JobSlots.savedSp(bee.slot())))
                .isEqualTo(5);
    }

    @Test
    void anAcornIsCountedOnceAndSparklesAway() {
        Play play = dropAt(step("06-collisions").frames(5), 8, 9).frames(3);
        assertThat(play.jobs("sparkle")).hasSize(1);

        play.frames(30);
        assertThat(play.jobs("sparkle")).isEmpty();
        assertThat(play.jobs("acorn")).hasSize(2);
        assertThat(play.shows("ACORNS  1")).isTrue();
    }

    @Test
    void walkingIntoAFoeStartsANewHero() {
        Play play = step("06-collisions").hold("right").until(has("tumble"), 120);
        assertThat(play.jobs("hero")).isEmpty();

        play.hold("").until(has("hero"), 120).frames(2);
        assertThat(play.job("hero").x()).isEqualTo(START_X);
        assertThat(play.jobs("beetle")).hasSize(1);
    }

    @Test
    void landingOnAFoeEndsItAndBounces() {
        Play play = dropAt(step("06-collisions").frames(105), 11, 10)
                .until(has("beetle").negate(), 20);

        assertThat((short) play.job("hero").value("dy")).isNegative();
        assertThat(play.frames(60).jobs("tumble")).isEmpty();
    }

    @Test
    void aPlankIsJumpedThroughAndStoodOn() {
        Play play = dropAt(step("07-map").frames(5), 9, 12).frames(2).hold("a").frames(60);

        assertThat(play.job("hero").y()).isEqualTo(9 * SQUARE);
    }

    @Test
    void waterAndFallingOffTheMapAreLosses() {
        assertThat(dropAt(step("07-map").frames(5), 22, 12).frames(20).jobs("tumble"))
                .hasSize(1);
        assertThat(dropAt(step("07-map").frames(5), 3, 16).frames(2).jobs("tumble"))
                .hasSize(1);
    }

    @Test
    void aMushroomThrowsTheHeroHigherWithAHeld() {
        int plain = heightOfJump(dropAt(step("07-map").frames(5), 53, 11));
        int held =
                heightOfJump(dropAt(step("07-map").frames(5), 53, 11).frames(1).hold("a"));

        assertThat(plain).as("enough for the cliff beside it").isGreaterThan(4 * SQUARE);
        assertThat(held).as("enough for the plank above it").isGreaterThan(8 * SQUARE);
        assertThat(plain).isLessThan(8 * SQUARE);
    }

    @Test
    void theDoorWinsAndStartPlaysAgain() {
        Play play = dropAt(step("07-map").frames(5), 88, 12).hold("right").until(has("winner"), 30);
        assertThat(play.frames(1).shows("HOME AT LAST!")).isTrue();

        play.press("start").frames(5);
        assertThat(play.shows("HOME")).isFalse();
        assertThat(play.job("hero").x()).isEqualTo(START_X);
        assertThat(play.jobs("acorn")).hasSize(20);
    }

    @ParameterizedTest
    @CsvSource({"3, 12, a", "8, 9, ''", "11, 10, ''", "22, 13, ''", "53, 11, ''"})
    void aJumpAnAcornAStompALossAndASpringAreEachHeardOverTheTune(int column, int row, String buttons) {
        Play quiet = step("08-sound").frames(105);
        Play busy = step("08-sound").frames(105);
        assertThat(new Listener(busy, 1).samples(0)).isEqualTo(new Listener(quiet, 1).samples(0));

        dropAt(busy, column, row).hold(buttons);

        assertThat(loudness(busy)).isGreaterThan(loudness(quiet));
    }

    @Test
    void theThemeLoopsUntilTheFanfareEndsIt() {
        Play play = step("08-sound").frames(2000);
        assertThat(loudness(play)).isPositive();

        dropAt(play, 90, 12).until(has("winner"), 5);
        assertThat(loudness(play)).isPositive();
        assertThat(loudness(play.frames(120))).isZero();
    }

    @Test
    void thePlantedBugWrapsGraceAndLetsTheHeroFly() {
        Play play = step("09-rewind").frames(5).hold("a").frames(1);
        assertThat(play.value("grace")).isZero();
        assertThat(play.frames(1).value("grace")).isEqualTo(255);
        assertThat(play.frames(20).value("grace")).isEqualTo(235);

        assertThat(heightOfJump(play.hold("").frames(1).hold("a"))).isGreaterThan(6 * SQUARE);
    }

    @Test
    void theFixEndsTheFlying() {
        Play play = started().hold("a").frames(22);
        assertThat(play.value("grace")).isZero();

        assertThat(heightOfJump(play.hold("").frames(1).hold("a"))).isLessThan(4 * SQUARE);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "8, false"})
    void aLateJumpIsForgivenForAMoment(int late, boolean jumps) {
        Play play = dropAt(started(), 9, 9).frames(2).hold("left").until(now -> now.value("blocked") == 0, 30);

        play.frames(late - 1).press("a");

        assertThat((short) play.job("hero").value("dy") < 0).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"4, true", "8, false"})
    void anEarlyJumpIsForgivenForAMoment(int early, boolean jumps) {
        Play dry = started().press("a").until(now -> now.value("blocked") != 0, 60);
        Play play = started().press("a");

        play.frames(dry.machine().frame() - play.machine().frame() - early)
                .press("a")
                .frames(early + 2);

        assertThat(play.job("hero").y() < GROUND_Y).isEqualTo(jumps);
    }

    @Test
    void allTheAcornsCanBeBroughtHomeAndTheRecordIsKept() {
        Play play = step("10-export").input(PLAYTHROUGH).frames(10);
        assertThat(play.shows("A C O R N   R U N")).isTrue();
        assertThat(play.jobs("hero")).isEmpty();

        play.toEndOfInput();
        assertThat(play.shows("ACORNS 20")).isTrue();
        assertThat(play.shows("HOME AT LAST!")).isTrue();
        play.assertPicture("tutorial-home");

        Play next = play.again().frames(5).press("start").frames(5);
        dropAt(next, 90, 12).until(has("winner"), 5).frames(2).press("start").frames(5);
        assertThat(next.shows("BEST 20")).as("after a worse game").isTrue();
        assertThat(next.shows("A C O R N   R U N")).isTrue();
    }

    @Test
    void randomPlayAlwaysHasOneSquirrelAndLosesNoAcorn() {
        List<String> moves = List.of("right", "right a", "right", "right a", "left", "left a", "a", "");
        Random random = new Random(1);
        Play play = started();
        Set<Integer> screens = new HashSet<>();
        for (int move = 0; move < 600; move++) {
            play.hold(moves.get(random.nextInt(moves.size()))).frames(1 + random.nextInt(20));
            play.jobs("hero").forEach(hero -> screens.add(hero.x() / 256));

            assertThat(List.of("hero", "tumble", "winner")).flatMap(play::jobs).hasSize(1);
            assertThat(play.value("acorns") + play.jobs("acorn").size()).isEqualTo(20);
        }
        assertThat(screens).hasSizeGreaterThan(2);
    }

    @ParameterizedTest
    @CsvSource({"14, 3", "22, 16", "42, 26", "63, 47", "70, 62", "82, 78"})
    void aFallenHeroStartsAgainOnFirmGroundNearby(int fallsAt, int startsAt) {
        Play play = dropAt(step("11-playtest").frames(5).press("start").frames(5), fallsAt, 16);

        play.until(has("tumble"), 5).until(has("hero"), 200).frames(400);

        assertThat(play.job("hero").x()).isEqualTo(startsAt * SQUARE);
        assertThat(play.job("hero").y()).isEqualTo(GROUND_Y);
    }

    private static Play step(String name) {
        return Play.of(BUILT.computeIfAbsent(
                name, folder -> Play.sample("tutorial/" + folder).machine().cartridge()));
    }

    private static Play started() {
        return step("10-export").frames(5).press("start").frames(5);
    }

    private static Predicate<Play> has(String kind) {
        return play -> !play.jobs(kind).isEmpty();
    }

    private static Play dropAt(Play play, int column, int row) {
        int sprite = JobSlots.sprite(play.job("hero").slot());
        new NamedPlace(sprite + SpriteField.X.offset(), SpriteField.X.size()).write(play.machine(), column * SQUARE);
        new NamedPlace(sprite + SpriteField.Y.offset(), SpriteField.Y.size()).write(play.machine(), row * SQUARE);
        return play;
    }

    /** How far above the ground the hero gets in the next second. */
    private static int heightOfJump(Play play) {
        int top = GROUND_Y;
        for (int frame = 0; frame < 60; frame++) {
            top = Math.min(top, play.frames(1).job("hero").y());
        }
        return GROUND_Y - top;
    }

    /** Of the next third of a second. */
    private static int loudness(Play play) {
        return new Listener(play, 20)
                .volumes().stream().mapToInt(Integer::intValue).sum();
    }
}
