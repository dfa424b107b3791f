package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javax.swing.JTable;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import jobcon.vm.debug.model.StopEvent;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaytestPanelTest {
    private static final String GAME = """
            .var    presses: byte
            .var    table: byte[4]
            .main
                    loop
                        wait
                        if [PAD1] & PAD_A
                            inc     [presses]
                            mov     b, [presses]
                            mov     [table+b], 1
                        end
                    end
            .end
            """;

    @Test
    void aFindingOpensInTheDebuggerAtItsInstruction(@TempDir Path temp) {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            rig.perform(MenuCommand.PLAYTEST);
            JTable findings = rig.part("playtest.findings", JTable.class);
            rig.await("a finding", () -> findings.getRowCount() > 0);
            rig.perform(MenuCommand.STOP_PLAYTEST);

            rig.input(() -> rig.window()
                    .table("playtest.findings")
                    .cell(TableCell.row(0).column(0))
                    .doubleClick());
            rig.await(
                    "the stop",
                    () -> rig.debugModel()
                            .stop()
                            .filter(stop -> stop.reason() == StopEvent.Reason.FINDING)
                            .isPresent());
            assertThat(desk.view().stop().orElseThrow().message()).contains("offset 4 of table");
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("[table+b]"));
            assertThat(desk.view().start().frame()).isZero();
        }
    }
}
