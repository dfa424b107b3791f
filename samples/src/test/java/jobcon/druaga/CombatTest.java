package jobcon.druaga;

import static jobcon.druaga.Game.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CombatTest {
    private static final String[] FULL_SET = {
        "EXCALIBUR",
        "HYPER_GAUNTLET",
        "HYPER_ARMOR",
        "BLUE_SHIELD",
        "HYPER_HELMET",
        "GREEN_ROD",
        "RED_ROD",
        "BLUE_ROD",
        "RUBY_MACE"
    };

    @ParameterizedTest
    @CsvSource({
        "UNTOUCHABLE, 48", "LIKE_SLIME, 0", "LIKE_HOPPING_SLIME, 0", "LIKE_MAGICIAN, 48", "LIKE_GHOST, 48",
        "LIKE_KNIGHT, 0", "LIKE_LIZARDMAN, 0", "LIKE_ROPER, 1", "LIKE_DRAGON, 45", "LIKE_DEMON, 0",
        "LIKE_IMPOSTOR, 1", "LIKE_SPELL, 0", "LIKE_FIRE, 0", "LIKE_BREATH, 0", "LIKE_BLUE_WISP, 0",
        "LIKE_RED_WISP, 0"
    })
    void threeFramesOfASheathedTouch(String touch, int hpLeft) {
        Arena arena = new Arena();
        Actor foe = arena.bring(arena.dummy(touch).set("hp", 50), 10, 0);
        arena.game().frames(3);
        assertThat(arena.hp()).as("just out of reach").isEqualTo(48);
        arena.bring(foe, 9, 0);
        arena.game().frames(3);
        assertThat(arena.hp()).isEqualTo(hpLeft);
        assertThat(arena.fallen()).isEqualTo(hpLeft == 0);
        assertThat(foe.value("hp")).isEqualTo(50);
        assertThat(arena.deeds().stream().filter(deed -> deed.is("CROSSED")))
                .hasSize(touch.equals("UNTOUCHABLE") ? 0 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LIKE_SLIME", "LIKE_MAGICIAN", "LIKE_IMPOSTOR"})
    void oneStabKillsAtTheBladesReach(String touch) {
        Arena arena = new Arena();
        Actor foe = arena.dummy(touch).set("points", 70).set("tag", 3);
        arena.draw().deeds();
        for (int[] miss : new int[][] {{Cell.PITCH, 0}, {22, 0}, {-12, 0}, {12, 10}}) {
            arena.bring(foe, miss[0], miss[1]);
            arena.game().hold(SWORD, 1);
            assertThat(foe.alive()).isTrue();
        }
        arena.bring(foe, 21, 0);
        arena.game().hold(SWORD, 2);
        assertThat(arena.game().actors("slain")).hasSize(1);
        assertThat(arena.game().score()).isEqualTo(70);
        assertThat(arena.deeds())
                .containsExactly(new Deed(Names.constant("SLEW"), foe.kind().id(), 3));
    }

    @Test
    void aHoppingSlimeKillsHimThroughHisSword() {
        Arena arena = new Arena();
        Actor slime = arena.dummy("LIKE_HOPPING_SLIME");
        arena.draw().bring(slime, 9, 0);
        arena.game().hold(SWORD, 1);
        assertThat(arena.fallen()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "LIKE_KNIGHT, WHITE_SWORD, 1, 1", "LIKE_KNIGHT, DRAGON_SLAYER, 2, 1", "LIKE_KNIGHT, EXCALIBUR, 2, 1",
        "LIKE_KNIGHT, EVIL_SWORD, 0, 1", "LIKE_LIZARDMAN, DRAGON_SLAYER, 2, 2", "LIKE_GHOST, WHITE_SWORD, 1, 0",
        "LIKE_GHOST, DRAGON_SLAYER, 2, 0", "LIKE_GHOST, EXCALIBUR, 3, 0", "LIKE_ROPER, WHITE_SWORD, 0, 1",
        "LIKE_ROPER, DRAGON_SLAYER, 1, 1", "LIKE_ROPER, EVIL_SWORD, 0, 1", "LIKE_DRAGON, WHITE_SWORD, 0, 1",
        "LIKE_DRAGON, EXCALIBUR, 1, 1", "LIKE_DEMON, EXCALIBUR, 0, 1"
    })
    void eachFrameOfOverlapTradesHitPoints(String touch, String sword, int dealt, int taken) {
        Arena arena = new Arena(sword);
        Actor foe = arena.dummy(touch).set("hp", 90);
        arena.draw().bring(foe, 0, 0);
        arena.game().hold(SWORD, 10);
        assertThat(foe.value("hp")).isEqualTo(90 - 10 * dealt);
        assertThat(arena.hp()).isEqualTo(48 - 10 * taken);
    }

    @ParameterizedTest
    @CsvSource({
        "WHITE_SWORD, 20, 20, 48",
        "WHITE_SWORD, 48, 24, 25",
        "DRAGON_SLAYER, 48, 24, 37",
        "WHITE_SWORD, 49, 24, 0"
    })
    void hisBlowLandsFirstAndAKillHeals(String sword, int foeHp, int heals, int hpLeft) {
        Arena arena = new Arena(sword);
        Actor knight = arena.dummy("LIKE_KNIGHT").set("hp", foeHp).set("heals", heals);
        arena.draw().bring(knight, 0, 0);
        arena.game().hold(SWORD, 50);
        assertThat(arena.hp()).isEqualTo(hpLeft);
        assertThat(knight.alive()).isEqualTo(arena.fallen());
    }

    @Test
    void heSurvivesAKnightInMidSwing() {
        Arena arena = new Arena();
        Actor knight = arena.dummy("LIKE_KNIGHT").set("hp", 24);
        arena.game().hold(SWORD, 1);
        arena.bring(knight, 0, 0);
        arena.game().hold(SWORD, 5);
        assertThat(arena.hp()).isEqualTo(43);
    }

    @Test
    void aDragonCannotBeStabbedHeadOnButItsPotionKillsIt() {
        Arena arena = new Arena("EXCALIBUR");
        Actor dragon = arena.dummy("LIKE_DRAGON").set("hp", 58).set("facing", Way.LEFT.ordinal());
        arena.draw().bring(dragon, 15, 0);
        arena.game().hold(SWORD, 5);
        assertThat(dragon.value("hp")).isEqualTo(58);
        arena.game().set("player.potion", Names.constant("DRAGON_POTION")).hold(SWORD, 1);
        assertThat(dragon.alive()).isFalse();
        assertThat(arena.holds("DRAGON_POTION")).isFalse();
    }

    @Test
    void aSlainDragonLeavesOnePuffAndThenNothing() {
        Arena arena = new Arena("DRAGON_POTION");
        Game game = arena.game();
        Actor dragon = arena.spawn("green_dragon", new Cell(15, 8));
        arena.draw().bring(dragon, 15, 0);
        game.hold(SWORD, 3);
        assertThat(game.actors("slain")).singleElement().matches(Actor::visible);
        for (int part = 1; part <= 2; part++) {
            assertThat(new Actor(game.machine(), dragon.slot() + part, dragon.kind()).sprite(SpriteField.HIDDEN))
                    .isOne();
        }
        assertThat(game.frames(30).actors()).isEmpty();
    }

    @Test
    void theDemonIsHurtOnlyByOneWhoLacksNoTreasure() {
        assertThat(hurtsDemon(new Arena(FULL_SET))).isTrue();
        for (String item : FULL_SET) {
            Arena arena = new Arena(FULL_SET);
            arena.game().set("player." + Outfit.pocketOf(item), 0);
            assertThat(hurtsDemon(arena)).as("without %s", item).isFalse();
        }
    }

    @Test
    void theImpostorsTouchGivesAFakeRod() {
        Arena arena = new Arena();
        arena.bring(arena.dummy("LIKE_IMPOSTOR"), 0, 0);
        assertThat(arena.game().frames(1).is("player.blue_rod", "FAKE_ROD")).isTrue();
    }

    /** He faces right, so his left is up. */
    @ParameterizedTest
    @CsvSource({
        "0, RIGHT, true",
        "0, UP, false",
        "0, LEFT, false",
        "0, DOWN, false",
        "5, RIGHT, false",
        "5, UP, false",
        "60, UP, true",
        "60, RIGHT, false",
        "60, DOWN, false"
    })
    void theShieldIsInFrontOrOnHisLeft(int framesOfButton, Way from, boolean blocked) {
        Arena arena = new Arena();
        Actor spell = arena.dummy("LIKE_SPELL").set("tag", 9);
        arena.game().hold(SWORD, framesOfButton);
        shoot(arena, spell, from, framesOfButton > 0 ? SWORD : 0);
        assertThat(arena.fallen()).isEqualTo(!blocked);
        assertThat(arena.deeds()
                        .contains(
                                new Deed(Names.constant("BLOCKED"), spell.kind().id(), 9)))
                .isEqualTo(blocked);
    }

    @Test
    void theBlueShieldReachesFartherAndTheEvilOneLess() {
        assertThat(List.of("EVIL_SHIELD", "RED_SHIELD", "BLUE_SHIELD"))
                .map(shield -> {
                    Arena arena = new Arena(shield);
                    return shoot(arena, arena.dummy("LIKE_SPELL"), Way.RIGHT, 0);
                })
                .containsExactly(8, 16, 20);
    }

    @ParameterizedTest
    @CsvSource({"ARMOR, 0", "EVIL_ARMOR, 0", "HYPER_ARMOR, 1"})
    void onlyTheHyperArmorSurvivesASpellAndOnlyOne(String armor, int hpLeft) {
        Arena arena = new Arena(armor);
        Actor first = arena.dummy("LIKE_SPELL");
        Actor second = arena.dummy("LIKE_SPELL");
        shoot(arena, first, Way.LEFT, 0);
        assertThat(arena.hp()).isEqualTo(hpLeft);
        assertThat(arena.deeds().stream().filter(deed -> deed.is("ARMOR_HELD"))).hasSize(hpLeft);
        shoot(arena, second, Way.LEFT, 0);
        assertThat(arena.fallen()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "GREEN_NECKLACE, LIKE_FIRE, false", "RED_NECKLACE, LIKE_FIRE, true", "BLUE_NECKLACE, LIKE_FIRE, true",
        "RED_NECKLACE, LIKE_BREATH, false", "BLUE_NECKLACE, LIKE_BREATH, true", "GREEN_RING, LIKE_BLUE_WISP, true",
        "GREEN_RING, LIKE_RED_WISP, false", "RED_RING, LIKE_BLUE_WISP, false", "RED_RING, LIKE_RED_WISP, true",
        "BLUE_RING, LIKE_BLUE_WISP, true", "BLUE_RING, LIKE_RED_WISP, true", "HYPER_ARMOR, LIKE_FIRE, false"
    })
    void necklacesAndRingsProtect(String item, String touch, boolean safe) {
        Arena arena = new Arena(item);
        arena.bring(arena.dummy(touch), 0, 0);
        arena.game().frames(2);
        assertThat(arena.hp()).isEqualTo(safe ? 48 : 0);
        assertThat(arena.deeds()).singleElement().matches(deed -> deed.is("CROSSED"));
    }

    @Test
    void theSwordPutsOutAFire() {
        Arena arena = new Arena();
        Actor fire = arena.dummy("LIKE_FIRE");
        arena.draw().bring(fire, 20, 0);
        arena.game().hold(SWORD, 1);
        assertThat(fire.alive()).isFalse();
        assertThat(arena.fallen()).isFalse();
    }

    /** Each on the first floor where he meets it, or can hurt it. It comes through him at its own pace as he stands. */
    @ParameterizedTest
    @CsvSource({
        "3, LIKE_KNIGHT, 24, 2", "6, LIKE_KNIGHT, 48, 2", "9, LIKE_GHOST, 24, 1", "16, LIKE_KNIGHT, 48, 1",
        "19, LIKE_DRAGON, 58, 4", "25, LIKE_ROPER, 58, 2", "26, LIKE_KNIGHT, 96, 2", "33, LIKE_DRAGON, 80, 4",
        "36, LIKE_LIZARDMAN, 96, 2", "39, LIKE_KNIGHT, 144, 2", "46, LIKE_DRAGON, 112, 4", "59, LIKE_DEMON, 96, 1"
    })
    void withTheItemsDueHeBeatsEachFoe(int floor, String touch, int foeHp, int framesAPixel) {
        Map<String, String> gear = Outfit.dueOn(floor);
        gear.remove("mattock"); // Where he faces a wall, the button would swing it
        Arena arena = new Arena(Game.onFloor(floor, 0, gear));
        Actor foe = arena.dummy(touch).set("hp", foeHp);
        arena.draw();
        int pass = 2 * Cell.PITCH;
        for (int pixel = 0; pixel < 3 * pass && foe.alive() && !arena.fallen(); pixel++) {
            arena.bring(foe, Cell.PITCH - pixel % pass, 0);
            arena.game().hold(SWORD, framesAPixel);
        }
        assertThat(arena.fallen()).isFalse();
        assertThat(foe.alive()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"CURE_POTION, 2, true", "HEALING_POTION, 3, false"})
    void aDeathCostsALifeOrTheHealingPotion(String potion, int lives, boolean kept) {
        Arena arena = new Arena(potion, "HYPER_HELMET");
        Game game = arena.game();
        arena.bring(arena.dummy("LIKE_KNIGHT"), 0, 0);
        game.until(() -> game.is("outcome", "DIED"), 600).until(() -> !game.playing(), 600);
        game.until(game::playing, 600);
        assertThat(game.value("player.lives")).isEqualTo(lives);
        assertThat(arena.holds(potion)).isEqualTo(kept);
        assertThat(arena.hp()).isEqualTo(96);
        assertThat(arena.fallen()).isFalse();
    }

    private static boolean hurtsDemon(Arena arena) {
        Actor demon = arena.dummy("LIKE_DEMON").set("hp", 96);
        arena.draw().bring(demon, 0, 0);
        arena.game().hold(SWORD, 2);
        return demon.value("hp") < 96;
    }

    /** Flies a spell at him, 4 pixels a frame, and tells how far from him it ended. */
    private static int shoot(Arena arena, Actor spell, Way from, int pad) {
        spell.set("facing", from.opposite().ordinal());
        int distance = Cell.PITCH + 4;
        while (distance > 0 && spell.alive() && !arena.fallen()) {
            distance -= 4;
            arena.bring(spell, from.dx() * distance, from.dy() * distance);
            arena.game().hold(pad, 1);
        }
        return distance;
    }
}
