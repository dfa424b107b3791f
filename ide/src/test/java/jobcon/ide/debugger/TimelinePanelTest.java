package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.shell.IdeRig;
import jobcon.vm.engine.Moment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an overrun to the line that causes it, in the real window. */
class TimelinePanelTest {
    private static final String SOURCE = """
            .var    passes: byte

            .job    thinker, resident
            @think: sleep   20
                    mov     x, 20000
            @spin:  dec     x
                    bne     @spin
                    exit
            .end

            .main
                    spawn   thinker
            @frame: dispatch
                    wait
                    inc     [passes]
                    cmp     [passes], 40
                    bne     @frame
                    nop
            @rest:  wait
                    jmp     @rest
            .end
            """;

    @Test
    void fromAnOverrunToItsLine(@TempDir Path temp) {
        try (Desk desk = Desk.withSource(temp, SOURCE)) {
            IdeRig rig = desk.rig();
            desk.toggleBreakpoint("nop");
            desk.pressUntilStop(MenuCommand.RUN);
            rig.show(PanelId.TIMELINE);
            JLabel summary = rig.part("timeline.summary", JLabel.class);
            rig.await("the run is summed up", () -> summary.getText().equals("41 frames, 1 overrun"));

            JComponent graph = rig.part("timeline.load", JComponent.class);
            desk.untilStop(() -> clickAt(rig, graph, 20.5 / 41));
            assertThat(desk.view().now()).isEqualTo(new Moment(20, 0));

            JComponent bar = rig.part("timeline.frame", JComponent.class);
            rig.await("the bar names the job", () -> tipInMiddleOf(bar).startsWith("thinker in slot 0: 73,"));
            desk.untilStop(() -> clickAt(rig, bar, 0.5));
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("mov     x, 20000"));

            rig.click("timeline.LINE");
            JTable profile = rig.part("timeline.profile", JTable.class);
            rig.await("lines are listed", () -> profile.getRowCount() > 2);
            assertThat(desk.rows("timeline.profile").get(0)).endsWith("dec x|40000|40000|20000");
            rig.input(() -> rig.robot().click(profile, new Point(10, 5)));
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("dec     x"));

            rig.click("timeline.neverRun");
            JTextArea text = rig.part("editor." + desk.buffer().path().getFileName(), JTextArea.class);
            rig.await(
                    "what follows the breakpoint is shaded", () -> shaded(text).equals(List.of(18, 19, 20)));
            desk.replace("@rest:", "; a note\n@rest:");
            rig.await("the shading moves with the text", () -> shaded(text).equals(List.of(18, 20, 21)));
            rig.perform(MenuCommand.NEVER_RUN);
            rig.await("no line is", () -> shaded(text).isEmpty());
        }
    }

    private static void clickAt(IdeRig rig, JComponent chart, double share) {
        Point point = rig.get(() -> new Point((int) (chart.getWidth() * share), chart.getHeight() * 3 / 4));
        rig.input(() -> rig.robot().click(chart, point));
    }

    private static String tipInMiddleOf(JComponent chart) {
        MouseEvent hover = new MouseEvent(
                chart, MouseEvent.MOUSE_MOVED, 0, 0, chart.getWidth() / 2, chart.getHeight() - 5, 0, false);
        return String.valueOf(chart.getToolTipText(hover));
    }

    /** The lines that are painted in the shade at their right end. */
    private static List<Integer> shaded(JTextArea text) throws BadLocationException {
        BufferedImage image = new BufferedImage(text.getWidth(), text.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setClip(0, 0, text.getWidth(), text.getHeight());
        text.paint(pen);
        pen.dispose();
        List<Integer> lines = new ArrayList<>();
        for (int line = 0; line < text.getLineCount(); line++) {
            int y = (int) text.modelToView2D(text.getLineStartOffset(line)).getCenterY();
            if (y < image.getHeight()
                    && image.getRGB(text.getWidth() - 3, y)
                            == ThemeColor.NEVER_RUN.color().getRGB()) {
                lines.add(line + 1);
            }
        }
        return lines;
    }
}
