package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagiciansTest {
    private static final int PATIENCE = 300;

    private final EmptyFloor floor = new EmptyFloor();
    private final Game game = floor.game();

    @ParameterizedTest
    @CsvSource({"mage, white_spell", "sorcerer, red_spell", "druid, blue_spell", "wizard, green_spell"})
    void aMagicianCastsAfter50FramesAndLeavesAt160(String kind, String spellKind) {
        Actor magician = floor.putHero(new Cell(9, 5)).spawn(kind, new Cell(1, 1));
        awaitAppearance(magician);
        assertThat(touches(magician, "UNTOUCHABLE")).isTrue();

        assertThat(floor.framesUntil(() -> touches(magician, "LIKE_MAGICIAN"), PATIENCE))
                .isEqualTo(50);
        Actor spell = game.actors(spellKind).get(0);
        assertThat(spell.cell()).isEqualTo(magician.cell());
        assertThat(spell.facing()).isEqualTo(magician.facing());
        assertThat(spell.value("tag")).isEqualTo(magician.kind().id());
        assertThat(magician.value("points")).isEqualTo(100);

        assertThat(floor.framesUntil(() -> !magician.visible(), PATIENCE)).isEqualTo(160 - 50);
        assertThat(touches(magician, "UNTOUCHABLE")).isTrue();
    }

    @Test
    void aMagicianHidesFor128To255Frames() {
        Actor magician = floor.spawn("mage", new Cell(1, 1));
        game.frames(1);
        IntSummaryStatistics hidden = new IntSummaryStatistics();
        for (int visit = 0; visit < 100; visit++) {
            hidden.accept(awaitAppearance(magician));
            game.frames(160);
        }
        assertThat(hidden.getMin()).isBetween(128, 140);
        assertThat(hidden.getMax()).isBetween(243, 255);
    }

    @ParameterizedTest
    @CsvSource({"9, 5", "1, 1", "18, 9", "1, 5", "18, 5", "3, 7"})
    void aMagicianAppearsTwoOrThreeCellsFromTheHeroAndFacesHim(int column, int row) {
        Cell hero = new Cell(column, row);
        Actor magician = floor.putHero(hero).spawn("mage", new Cell(1, 1));
        Set<Cell> seen = new HashSet<>();
        for (int visit = 0; visit < 80; visit++) {
            awaitAppearance(magician);
            Cell second = magician.cell().next(magician.facing()).next(magician.facing());
            assertThat(hero).isIn(second, second.next(magician.facing()));
            seen.add(magician.cell());
            game.frames(160);
        }
        assertThat(seen)
                .containsExactlyInAnyOrderElementsOf(Cell.ALL.stream()
                        .filter(cell -> cell.column() == column || cell.row() == row)
                        .filter(cell -> Set.of(2, 3).contains(Math.abs(cell.column() - column + cell.row() - row)))
                        .toList());
    }

    private int awaitAppearance(Actor magician) {
        int frames = floor.framesUntil(() -> game.value("deeds.told") != game.value("deeds.heard"), PATIENCE);
        assertThat(floor.takeDeeds())
                .containsExactly(
                        new Deed("APPEARED", magician.name(), magician.cell().number()));
        return frames;
    }
}
