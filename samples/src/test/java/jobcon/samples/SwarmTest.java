package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.machine.JobSlots;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules asserted here are those of the game's README. */
class SwarmTest {
    private static final int SECOND = 60;
    private static final int MINUTE = 60 * SECOND;
    private static final Cartridge SWARM = Play.sample("swarm").machine().cartridge();
    private static final int DEMO_SCORE = 124_630;

    private final Play play = Play.of(SWARM).frames(2);

    @Test
    void theRecordedGameEndsAsItDidAndItsScoreIsKept() {
        Play demo = Play.of(SWARM).input(Path.of("swarm/demo.input"));
        runTo(demo, 270).assertPicture("swarm-title");
        GoldenPicture.assertIsScreenshotOf("swarm", runTo(demo, 3600).picture());
        runTo(demo, 5700).assertPicture("swarm-queen");
        demo.toEndOfInput().assertPicture("swarm-game-over");
        assertThat(points(demo)).isEqualTo(DEMO_SCORE);

        Play nextDay = demo.again().frames(5);

        assertThat(points(nextDay)).isZero();
        assertThat(nextDay.shows(Integer.toString(DEMO_SCORE))).isTrue();
    }

    @Test
    void startNeedsACoinAndTakesIt() {
        play.press("start").frames(5);
        assertThat(play.jobs("game")).isEmpty();
        assertThat(play.shows("INSERT A COIN")).isTrue();

        play.hold("coin").frames(10);
        assertThat(play.value("credits")).isEqualTo(1);
        assertThat(play.sounding()).isTrue();
        assertThat(play.shows("PRESS START")).isTrue();

        play.press("start").frames(5);
        assertThat(play.jobs("game")).hasSize(1);
        assertThat(play.value("credits")).isZero();
        assertThat(play.value("ships")).isEqualTo(3);
    }

    @Test
    void creditsStopAtNine() {
        for (int coin = 0; coin < 12; coin++) {
            play.press("coin");
        }
        assertThat(play.value("credits")).isEqualTo(9);
    }

    @Test
    void theAttractGamePlaysItselfAndScoresNothing() {
        play.until(now -> !now.jobs("wreck").isEmpty(), MINUTE).until(now -> now.shows("DODGE THE STINGS"), MINUTE);

        assertThat(points(play)).isZero();
        assertThat(bignum(play, "best")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"drone, 50, 1", "wasp, 80, 1", "moth, 100, 2", "beetle, 150, 4"})
    void aFoeInTheHiveGivesItsPoints(String kind, int points, int hits) {
        startAtWave(3).until(now -> spareTheShip().jobs("wasp").size() == 10, MINUTE);
        playSafely(4 * SECOND);
        Play.Job foe = play.jobs(kind).stream()
                .filter(job -> job.y() == job.value("home_y"))
                .findFirst()
                .orElseThrow();

        assertThat(shootDown(foe)).isEqualTo(hits);
        assertThat(points(play)).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({"1, drone, 100", "1, wasp, 160", "1, moth, 200", "1, firefly, 500", "4, grub, 60", "4, queen, 5000"})
    void aFoeOnTheWingGivesItsPoints(int wave, String kind, int points) {
        startAtWave(wave).until(now -> !spareTheShip().jobs(kind).isEmpty(), MINUTE);
        Play.Job foe = play.jobs(kind).get(0);
        play.frames(2).until(now -> foe.x() > 0 && foe.x() < 240 && foe.y() > 0, 5 * SECOND);

        shootDown(foe);

        assertThat(points(play)).isEqualTo(points);
    }

    @Test
    void theQueensHoneyIsWorthMoreDropByDropUntilOneIsSpilt() {
        startAtWave(4)
                .until(now -> !spareTheShip().jobs("queen").isEmpty(), MINUTE)
                .frames(SECOND);
        shootDown(play.job("queen"));
        int before = points(play);

        for (int drop = 0; drop < 3; drop++) {
            catchOne("honey");
        }

        assertThat(points(play) - before).isEqualTo(100 + 200 + 300);
        play.hold("left").until(now -> now.value("chain") == 1, 5 * SECOND);
    }

    @Test
    void aFireflyBringsATwinGun() {
        catchFireflyGift(0, "gun_gift");

        assertThat(play.value("gun")).isEqualTo(1);
        // Counted in the frame of the shot, before either bolt can hit anything.
        play.hold("a").until(now -> !now.jobs("bolt").isEmpty(), SECOND);
        assertThat(play.jobs("bolt")).hasSize(2);
    }

    @Test
    void aShieldTakesOneHit() {
        catchFireflyGift(2, "shield_gift");
        int ships = play.value("ships");
        assertThat(play.jobs("shielded_ship")).hasSize(1);

        play.until(now -> now.jobs("shielded_ship").isEmpty(), MINUTE).frames(SECOND);

        assertThat(play.jobs("ghost_ship")).hasSize(1);
        assertThat(play.value("ships")).isEqualTo(ships);
    }

    @Test
    void threeLostShipsEndTheGame() {
        startAtWave(1);
        for (int left = 3; left > 0; left--) {
            assertThat(play.value("ships")).isEqualTo(left);
            assertThat(play.shows("GAME  OVER")).isFalse();
            play.until(now -> !now.jobs("ship_wreck").isEmpty(), 2 * MINUTE).frames(3 * SECOND);
        }

        assertThat(play.shows("GAME  OVER")).isTrue();
        play.until(now -> now.shows("INSERT A COIN"), 10 * SECOND);
    }

    @ParameterizedTest
    @CsvSource({"19990, 3", "20000, 4", "69990, 4", "70000, 5", "120000, 6", "1234560, 6"})
    void extraShipsComeAtTwentyThousandAndEveryFiftyThousandAfter(int points, int ships) {
        startAtWave(1)
                .set("score.high", points / 10_000)
                .set("earned", points % 10_000)
                .frames(20);

        assertThat(play.value("ships")).isEqualTo(ships);
        assertThat(play.shows(Integer.toString(points))).isTrue();
    }

    /** {@link Play} fails on a fault or a watchdog reset. A frame that ends anywhere but in the wait has overrun. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4, 13, 15, 16})
    void randomPlayNeverFaultsOrOverruns(int wave) {
        int waiting = play.machine().pc();
        startAtWave(wave);
        Random random = new Random(wave);
        List<String> buttons = List.of("", "left", "right", "up", "down", "left up", "right down", "coin", "start");
        for (int frame = 0; frame < 2 * MINUTE; frame++) {
            if (random.nextInt(12) == 0) {
                play.set("gun", 2).hold(buttons.get(random.nextInt(buttons.size())) + (frame > 900 ? " a" : ""));
            }
            assertThat(play.frames(1).machine().pc())
                    .as("pc after frame %d", frame)
                    .isEqualTo(waiting);
        }
    }

    private Play startAtWave(int wave) {
        play.press("coin").hold("start").until(now -> !now.jobs("invasion").isEmpty(), 5);
        return play.set("wave", wave - 1).hold("").frames(5);
    }

    private void catchFireflyGift(int gun, String gift) {
        startAtWave(1).until(now -> !spareTheShip().jobs("firefly").isEmpty(), MINUTE);
        playSafely(SECOND);
        play.set("gun", gun);
        shootDown(play.job("firefly"));
        catchOne(gift);
    }

    private void catchOne(String gift) {
        play.until(now -> !now.jobs(gift).isEmpty(), SECOND);
        move(play.jobs(gift).get(0), play.value("ship_x"), play.value("ship_y"));
        play.frames(3);
    }

    /** Fires bolts and carries each to the foe. Gives their number. */
    private int shootDown(Play.Job foe) {
        int bolts = 0;
        int gun = play.value("gun");
        while (play.jobs(foe.kind().name()).contains(foe)) {
            play.set("gun", 0).hold("a").until(now -> !now.jobs("bolt").isEmpty(), SECOND);
            int inset = (foe.sprite(SpriteField.SIZE) - 8) / 2;
            move(play.job("bolt"), foe.x() + inset, foe.y() + inset + 6);
            spareTheShip().set("gun", gun).hold("").frames(1);
            assertThat(++bolts).isLessThan(200);
        }
        play.frames(3);
        return bolts;
    }

    private void playSafely(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            spareTheShip().frames(1);
        }
    }

    /** Keeps a new ship the ghost that nothing can hurt. */
    private Play spareTheShip() {
        for (Play.Job ghost : play.jobs("ghost_ship")) {
            NamedPlace.find(ghost.kind().fields(), JobSlots.workArea(ghost.slot()), "count")
                    .write(play.machine(), 2 * SECOND);
        }
        return play;
    }

    private void move(Play.Job job, int x, int y) {
        int sprite = JobSlots.sprite(job.slot());
        new NamedPlace(sprite + SpriteField.X.offset(), SpriteField.X.size()).write(play.machine(), x);
        new NamedPlace(sprite + SpriteField.Y.offset(), SpriteField.Y.size()).write(play.machine(), y);
    }

    private static Play runTo(Play play, int frame) {
        return play.frames(frame - play.machine().frame());
    }

    private static int points(Play play) {
        return bignum(play, "score");
    }

    private static int bignum(Play play, String name) {
        return 10_000 * play.value(name + ".high") + play.value(name + ".low");
    }
}
