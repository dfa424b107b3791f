package jobcon.druaga;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game has the arcade game's tasks, under their numbers. */
class KindsTest {
    /** From $00. The machine itself does the work of the three marked "-": a free slot, a held slot and exit. */
    private static final String SPRITE_KINDS = """
            -                 slow_blue_wisp  medium_blue_wisp  fast_blue_wisp
            slow_red_wisp     medium_red_wisp fast_red_wisp     green_slime
            red_slime         black_slime     white_spell       red_spell
            fire              mage            sorcerer          green_spell
            wizard            druid           blue_spell        mage_ghost
            -                 black_knight    mirror_knight     green_dragon
            dragon_breath     door_key        door              red_knight
            hyper_knight      -               shrine            chest
            blue_knight       blue_slime      dark_green_slime  demon
            early_chest       impostor        green_roper       lizardman
            dark_yellow_slime druid_ghost     wizard_ghost      red_roper
            blue_roper        silver_dragon   black_dragon      false_door
            """;

    private static final List<String> RESIDENTS = List.of(
            "game_flow",
            "scoreboard",
            "lever_reader",
            "button_reader",
            "coin_slot",
            "maze_builder",
            "lever_correction",
            "hero_job",
            "timekeeper",
            "inventory",
            "treasure_check",
            "wisp_summoner");

    @Test
    void everySpriteKindHasItsArcadeId() {
        assertThat(IntStream.range(0, 0x30).mapToObj(Names::kind).map(kind -> kind == null ? "-" : kind.name()))
                .containsExactly(SPRITE_KINDS.strip().split("\\s+"));
    }

    @Test
    void theTwelveResidentsAreInSlots1To12WithIdsFrom30Hex() {
        Game game = Game.onFloor(1, 0, Map.of());
        for (int slot = 1; slot <= RESIDENTS.size(); slot++) {
            int id = game.machine().slot(slot).kind();
            assertThat(id).isEqualTo(0x30 + slot - 1);
            assertThat(Names.kind(id).name()).isEqualTo(RESIDENTS.get(slot - 1));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"green_dragon", "silver_dragon", "black_dragon"})
    void aDragonHasSeveralSprites(String kind) {
        Actor dragon = new EmptyFloor().spawn(kind, new Cell(9, 5));
        assertThat(dragon.machine().debugPort().sprites(dragon.slot())).isGreaterThan(1);
    }
}
