package jobcon.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import jobcon.spec.machine.ConsoleButton;
import org.junit.jupiter.api.Test;

/** The other tests rest on the harness, so it must read the right things and must be able to fail. */
class PlayTest {
    private static final String GAME = """
            .struct player
            .var    lives: byte
            .var    pad: word
            .end

            .var    players: player[2]
            .var    runs: byte, saved
            .saveid "play-test"

            .job    mover, sprite, sprites = 2
            .var    turns: byte
            @move:  inc     [me.turns]
                    sub     [spr.x], SPEED
                    yield
                    jmp     @move
            .end

            .main
                    inc     [runs]
                    mov     [LAYER1 + LAYER_ROW + 2], 'H' + CELL_PALETTE
                    mov     [LAYER1 + LAYER_ROW + 4], 'i'
                    spawn   mover
            @frame: mov     x, players + sizeof(player)
                    mov     [x+player.pad], [PAD1]
                    dispatch
                    wait
                    jmp     @frame
            .end
            """;

    private final Play play = Play.text(GAME, Map.of("SPEED", "3"));

    @Test
    void readsVariablesJobsAndText() {
        play.set("players[0].pad", 0x1234).hold("left").frames(4);
        assertThat(play.value("players[0].pad")).isEqualTo(0x1234);
        assertThat(play.value("players[1].pad")).isEqualTo(ConsoleButton.LEFT.bit());
        assertThat(play.job("mover").value("turns")).isEqualTo(4);
        assertThat(play.job("mover").x()).isEqualTo(-12);
        assertThat(play.layerText(1)).startsWith("", " Hi", "");
        assertThat(play.shows("Ho")).isFalse();
        assertThatThrownBy(() -> play.value("players[2].pad")).isInstanceOf(AssertionError.class);
    }

    @Test
    void followsAnInputFileAndKeepsSavedData() {
        play.input("saved 05\n7 a\n9 end").until(now -> now.value("players[1].pad") != 0, 20);
        assertThat(play.machine().frame()).isEqualTo(8);
        assertThat(play.toEndOfInput().machine().frame()).isEqualTo(9);
        assertThat(play.again().frames(1).value("runs")).isEqualTo(7);
    }

    @Test
    void failsOnAFaultAWatchdogResetAndAFailingExit() {
        assertThatThrownBy(() -> runAfter("div a, b")).hasMessageContaining("division by zero");
        assertThatThrownBy(() -> runAfter("mov [WATCHDOG], 0")).hasMessageContaining("watchdog");
        assertThatThrownBy(() -> runAfter("mov [DEBUG_EXIT], 2")).hasMessageContaining("DEBUG_EXIT");
    }

    @Test
    void aPictureThatDiffersFailsAndIsWritten() {
        assertThatThrownBy(() -> play.frames(1).assertPicture("never-accepted")).hasMessageContaining("Look at");
        assertThat(Path.of("target/golden/never-accepted.png")).isNotEmptyFile();
    }

    private static void runAfter(String statement) {
        Play.text(".main\n" + statement + "\n@idle: wait\njmp @idle\n.end\n").frames(10);
    }
}
