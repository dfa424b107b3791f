package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Floor 59. The hero holds out his sword, each shape is put on it, and nothing else may touch him. */
class DemonTest {
    private static final int PATIENCE = 1000;
    private static final List<String> SHAPES = List.of("demon_knight", "demon_wizard", "green_dragon", "vorgath");
    private static final Map<String, String> FULL_SET = Map.of(
            "sword", "EXCALIBUR",
            "gauntlet", "HYPER_GAUNTLET",
            "armor", "HYPER_ARMOR",
            "shield", "BLUE_SHIELD",
            "helmet", "HYPER_HELMET",
            "mace", "RUBY_MACE",
            "green_rod", "GREEN_ROD",
            "red_rod", "RED_ROD",
            "blue_rod", "BLUE_ROD");

    @Test
    void hisFourShapesComeInTurnAndTheFullSetBeatsThem() {
        Game game = Game.onFloor(59, 0, FULL_SET);
        for (String shape : SHAPES) {
            Actor foe = await(game, shape);
            assertThat(game.actors().stream().map(Actor::name).filter(SHAPES::contains))
                    .containsExactly(shape);
            assertThat(game.actors("wizard_double")).hasSize("demon_wizard".equals(shape) ? 3 : 0);
            assertThat(game.shows("VORGATH")).isTrue();
            assertThat(game.value("demon_beaten")).isZero();
            fight(game, foe);
            assertThat(foe.alive()).as(shape).isFalse();
        }
        assertThat(game.frames(2).value("demon_beaten")).isOne();
        assertThat(game.score()).isEqualTo(3000 + 100 + 2000 + 10_000);
    }

    @Test
    void withoutTheMaceHeIsWarnedAndCannotHurtVorgath() {
        Map<String, String> gear = new HashMap<>(FULL_SET);
        gear.remove("mace");
        Game game = Game.onFloor(59, 0, gear).frames(2);
        assertThat(game.shows("CANNOT HURT HIM")).isTrue();
        SHAPES.subList(0, 3).forEach(shape -> fight(game, await(game, shape)));
        Actor vorgath = await(game, "vorgath");
        fight(game, vorgath);
        assertThat(vorgath.value("hp")).isEqualTo(96);
        assertThat(game.value("demon_beaten")).isZero();
    }

    @Test
    void vorgathRunsAPixelAFrameWithHisPictureCentredOnHim() {
        EmptyFloor floor = new EmptyFloor().putHero(new Cell(18, 2));
        Actor vorgath = floor.spawn("vorgath", new Cell(1, 1));
        floor.game().frames(1 + 30);
        assertThat(vorgath.x()).isEqualTo(new Cell(1, 1).x() + 30);
        Actor picture = new Actor(vorgath.machine(), vorgath.slot() + 1, vorgath.kind());
        assertThat(picture.visible()).isTrue();
        assertThat(new int[] {picture.x(), picture.y()}).containsExactly(vorgath.x() - 8, vorgath.y() - 8);
    }

    @Test
    void hePassesWallsWithoutBreakingThemAndCastsGreen() {
        EmptyFloor floor = new EmptyFloor().putHero(new Cell(18, 1));
        Game game = floor.game();
        Actor vorgath = floor.spawn("vorgath", new Cell(6, 1));
        game.until(() -> vorgath.cell().equals(new Cell(7, 1)), PATIENCE);
        assertThat(game.open(new Cell(6, 1), Way.RIGHT)).isFalse();
        game.until(() -> !game.actors("green_spell").isEmpty(), PATIENCE);
    }

    private static Actor await(Game game, String shape) {
        game.holdUntil(
                Game.SWORD,
                () -> {
                    keepOthersAway(game);
                    return game.is("hero.pose", "DRAWN") && !game.actors(shape).isEmpty();
                },
                PATIENCE);
        return game.hold(Game.SWORD, 1).actors(shape).get(0);
    }

    /** Goes on until one of the two falls. */
    private static void fight(Game game, Actor foe) {
        game.holdUntil(
                Game.SWORD,
                () -> {
                    keepOthersAway(game);
                    if (foe.alive() && !touches(foe, "UNTOUCHABLE")) {
                        foe.moveTo(game.value("hero.x"), game.value("hero.y"));
                        foe.set("facing", game.value("hero.facing"));
                    }
                    return !foe.alive() || game.value("hero.hp") == 0;
                },
                PATIENCE);
    }

    private static void keepOthersAway(Game game) {
        for (String kind : List.of("hyper_knight", "wizard", "green_spell", "dragon_breath")) {
            game.actors(kind).forEach(other -> other.set("touch", Names.constant("UNTOUCHABLE")));
        }
    }
}
