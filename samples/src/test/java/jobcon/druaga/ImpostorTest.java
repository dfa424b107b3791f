package jobcon.druaga;

import static jobcon.druaga.EmptyFloor.touches;
import static org.assertj.core.api.Assertions.assertThat;

import jobcon.spec.machine.SpriteField;
import org.junit.jupiter.api.Test;

class ImpostorTest {
    @Test
    void sheIsAHarmlessStoneUntilHeCrossesTheDoor() {
        EmptyFloor floor = new EmptyFloor();
        Cell door = new Cell(7, 1);
        Game game = floor.game().set("door_cell", door.number());
        Actor impostor = floor.spawn("impostor", new Cell(3, 3));
        game.frames(300);
        int stone = Names.constant("props") + 4 * Names.constant("STONE_PROP");
        assertThat(impostor.sprite(SpriteField.TILE)).isEqualTo(stone);
        assertThat(touches(impostor, "UNTOUCHABLE")).isTrue();

        floor.putHero(door).game().frames(1);
        floor.putHero(door.next(Way.DOWN)).game().frames(120);
        assertThat(impostor.visible()).isTrue();
        assertThat(impostor.sprite(SpriteField.TILE)).isNotEqualTo(stone);
        assertThat(touches(impostor, "LIKE_IMPOSTOR")).isTrue();
    }
}
