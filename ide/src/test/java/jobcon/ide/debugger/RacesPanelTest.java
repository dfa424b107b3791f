package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.swing.JTree;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RacesPanelTest {
    private static final String GAME = """
            .var    gold: word

            .job    panner, resident
            @pan:   push    [gold]
                    yield
                    pop     [gold]
                    jmp     @pan
            .end

            .job    miner, resident
            @dig:   inc     [gold]
                    yield
                    jmp     @dig
            .end

            .main
                    spawn   panner
                    spawn   miner
            @frame: wait
                    dispatch
                    jmp     @frame
            .end
            """;

    @Test
    void aRaceFromBeforeTheSwitchIsListedAndLeadsToItsLinesAndMoments(@TempDir Path temp) {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            desk.play();
            rig.perform(MenuCommand.FIND_RACES);
            JTree races = rig.part("races", JTree.class);
            rig.await("a warning, two notes and the help", () -> races.getRowCount() == 4);
            assertThat(rig.window().tree("races").valueAt(0)).contains("panner", "gold", "miner");

            desk.untilStop(() -> rig.input(() -> rig.window().tree("races").clickRow(0)));
            assertThat(desk.view().now().frame()).isEqualTo(2);
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("pop     [gold]"));

            desk.untilStop(() -> rig.input(() -> rig.window().tree("races").clickRow(2)));
            assertThat(desk.view().now().frame()).isEqualTo(1);
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("inc     [gold]"));

            rig.perform(MenuCommand.STOP);
            rig.await("the races go with their run", () -> races.getRowCount() == 0);
            desk.play();
            assertThat(rig.get(races::isShowing)).as("Jobs does not cover it").isTrue();
            rig.await("the new run has the race too", () -> races.getRowCount() == 4);

            rig.click("lookForRaces");
            rig.await("the list is empty", () -> races.getRowCount() == 0);
        }
    }
}
