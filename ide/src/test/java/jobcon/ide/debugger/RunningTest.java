package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.ComponentEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JSpinner;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.table.TableColumn;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.machine.JobSlots;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.history.DebugLog;
import jobcon.vm.player.view.DipSwitchPanel;
import jobcon.vm.player.view.GameScreen;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Run commands and the debugger's panels, in the real window. */
class RunningTest {
    private static final String GAME = """
            .var    ticks: word
            .var    presses: byte

            .proc   rest
                    yield
                    ret
            .end

            .job    walker, sprite, sprites = 2
            .var    steps: byte
                    mov     [spr.tile], '*'
                    mov     [spr.x], 124
                    mov     [spr.y], 124
            @walk:  inc     [me.steps]
                    call    rest
                    jmp     @walk
            .end

            .job    dozer, resident
            @doze:  sleep   30000
                    jmp     @doze
            .end

            .main
                    mov.w   [LOOSE + spr.tile], '+'
                    mov.w   [LOOSE + spr.x], 126
                    mov.w   [LOOSE + spr.y], 126
                    mov.b   [LOOSE + spr.depth], -1
                    spawn   walker
                    spawn   dozer
            @frame: wait
                    inc     [ticks]
                    test    [PAD1], PAD_A
                    beq     @pass
                    inc     [presses]
            @pass:  dispatch
                    jmp     @frame
            .end

            LOOSE = SPRITES + 64 * 12 ; a sprite of no slot, in front of the walker's
            """;

    @TempDir
    Path temp;

    @Test
    void theGamePlaysInItsPanelAndItsJobsCanBeSeenAndChanged() {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            assertThat(desk.isEnabled(MenuCommand.PAUSE)).isFalse();
            desk.play();
            assertThat(desk.isEnabled(MenuCommand.STEP_OVER)).isFalse();
            rig.robot().pressAndReleaseKeys(KeyEvent.VK_Z);
            rig.await("the key arrives", () -> variable(rig.debugModel().view().orElseThrow(), "presses") > 0);
            DipSwitchPanel switches = rig.robot().finder().findByType(rig.host().window(), DipSwitchPanel.class, false);
            rig.robot().pressAndReleaseKeys(KeyEvent.VK_F2);
            rig.await("F2 shows the switches", switches::isShowing);
            rig.robot().pressAndReleaseKeys(KeyEvent.VK_F2);
            rig.await("F2 hides them", () -> !switches.isShowing());

            desk.pressUntilStop(MenuCommand.NEXT_FRAME);
            List<String> jobs = desk.rows("jobs");
            assertThat(jobs).hasSize(3);
            assertThat(jobs.get(0)).matches("0\\|dozer\\|sleeping \\d+\\|2 ≤ 2\\|0\\|main.asm:20 +.*sleep 30000");
            assertThat(jobs.get(1)).matches("16\\|walker\\|active\\|4 ≤ 4\\|[1-9]\\d*\\|main.asm:5 +yield");
            assertThat(jobs.get(2)).isEqualTo("17|walker|held by 16|||");
            rig.click("showFreeSlots");
            assertThat(desk.rows("jobs")).hasSize(JobSlots.COUNT);

            GameScreen screen = desk.find("screen", GameScreen.class);
            rig.robot().click(screen, rig.get(() -> new Point(screen.getWidth() / 2, screen.getHeight() / 2)));
            rig.await("the sprite's job is selected", () -> rig.debugModel().selectedSlot() == 16);
            rig.window().table("jobs").requireSelectedRows(16);
            assertThat(desk.rows("jobChain")).containsExactly("main.asm:5|yield", "main.asm:15|call rest");
            rig.input(
                    () -> rig.window().table("jobChain").click(TableCell.row(1).column(0), MouseButton.LEFT_BUTTON));
            assertThat(desk.caretLine()).isEqualTo(15);

            rig.input(() -> rig.window()
                    .table("jobFields")
                    .cell(TableCell.row(0).column(1))
                    .doubleClick());
            rig.robot().enterText("200\n");
            rig.await(
                    "the field is set",
                    () -> rig.debugModel().view().orElseThrow().byteAt(JobSlots.workArea(16)) == 200);

            rig.perform(MenuCommand.POP_OUT_GAME);
            rig.await(
                    "it is out",
                    () -> screen.isShowing()
                            && !SwingUtilities.isDescendingFrom(
                                    screen, rig.host().window().getRootPane()));
            rig.perform(MenuCommand.POP_OUT_GAME);
            rig.await(
                    "it is back",
                    () -> screen.isShowing()
                            && SwingUtilities.isDescendingFrom(
                                    screen, rig.host().window().getRootPane()));

            AtomicReference<Throwable> reported = new AtomicReference<>();
            Thread.UncaughtExceptionHandler usual = Thread.getDefaultUncaughtExceptionHandler();
            Thread.setDefaultUncaughtExceptionHandler((thread, error) -> reported.set(error));
            rig.run(() -> rig.debugModel().post(debugger -> {
                throw new IllegalStateException("a bug");
            }));
            JTable log = desk.find("log", JTable.class);
            rig.await(
                    "an internal error is reported and logged", () -> reported.get() != null && log.getRowCount() > 0);
            Thread.setDefaultUncaughtExceptionHandler(usual);
            assertThat(reported.get()).hasMessage("a bug");
            assertThat(desk.rows("log").get(0)).contains("a bug");
            rig.show(PanelId.JOBS);

            rig.perform(MenuCommand.STOP);
            assertThat(rig.get(rig.debugModel()::view)).isEmpty();
            assertThat(desk.rows("jobs")).isEmpty();
        }
    }

    @Test
    void aNarrowJobsTableDropsColumnsInsteadOfClippingThem() {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            JTable jobs = desk.find("jobs", JTable.class);
            assertThat(desk.rig().get(() -> headingsAt(jobs, 200))).containsExactly("Slot", "Kind", "State");
            assertThat(desk.rig().get(() -> headingsAt(jobs, 320)))
                    .containsExactly("Slot", "Kind", "State", "Waits at");
            assertThat(desk.rig().get(() -> headingsAt(jobs, 600))).hasSize(6);
        }
    }

    private static List<Object> headingsAt(JTable table, int width) {
        table.setSize(width, table.getHeight());
        table.dispatchEvent(new ComponentEvent(table, ComponentEvent.COMPONENT_RESIZED));
        table.doLayout();
        assertThat(table.getColumnModel().getTotalColumnWidth()).isEqualTo(width);
        return Collections.list(table.getColumnModel().getColumns()).stream()
                .filter(column -> column.getWidth() > 0)
                .map(TableColumn::getHeaderValue)
                .toList();
    }

    @Test
    void breakpointsHoldWhileRunningAfterEditsAndAfterARebuild() {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            rig.perform(MenuCommand.LIVE_EDIT);
            desk.play();
            desk.replace(".var    ticks", "; Two more\n; lines.\n.var    ticks");
            desk.untilStop(() -> desk.toggleBreakpoint("inc     [me.steps]"));
            desk.goTo(".main");
            int frame = desk.view().frame();

            desk.pressUntilStop(MenuCommand.RUN);
            assertThat(desk.view().frame())
                    .as("only comments changed, so it goes on")
                    .isEqualTo(frame + 1);
            assertThat(desk.caretLine()).isEqualTo(16);
            desk.pressUntilStop(MenuCommand.STEP_OVER);
            desk.pressUntilStop(MenuCommand.STEP_INTO);
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("yield"));

            desk.replace("spawn   dozer", "spawn   nobody");
            desk.replace("@pass:  dispatch", "        clr     x\n@pass:  dispatch");
            desk.toggleBreakpoint("clr     x");
            assertThat(rig.window().label("status.notice").text()).contains("newer than the running game");
            rig.press(MenuCommand.TOGGLE_BREAKPOINT);
            desk.replace("        clr     x\n", "");
            DebugSnapshot before = desk.view();
            rig.press(MenuCommand.RUN);
            rig.await("Problems is in front", desk.find("problems", JTree.class)::isShowing);
            assertThat(desk.view().stop()).as("the old game is kept").isEqualTo(before.stop());

            desk.replace("spawn   nobody", "nop");
            desk.pressUntilStop(MenuCommand.RUN);
            assertThat(variable(desk.view(), "ticks"))
                    .as("the code changed, so it starts afresh")
                    .isEqualTo(1);
            assertThat(desk.caretLine()).isEqualTo(16);
        }
    }

    @Test
    void aBreakpointTakesRulesAndAWatchpointFollowsItsVariable() {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            desk.goTo("yield");
            rig.press(MenuCommand.EDIT_BREAKPOINT);
            rig.setText("condition", "[tocks] > 2");
            assertThat(rig.get(rig.part("accept", JButton.class)::isEnabled)).isFalse();
            assertThat(rig.get(rig.part("formProblem", JLabel.class)::getText)).contains("tocks");
            rig.setText("condition", "[ticks] > 2");
            JSpinner hitCount = rig.part("hitCount", JSpinner.class);
            JComboBox<?> job = rig.part("job", JComboBox.class);
            rig.run(() -> hitCount.setValue(4));
            // After "any job" and dozer.
            rig.run(() -> job.setSelectedIndex(2));
            rig.answer("OK");
            desk.pressUntilStop(MenuCommand.RUN);
            assertThat(variable(desk.view(), "ticks")).isEqualTo(6);
            rig.show(PanelId.BREAKPOINTS);
            assertThat(desk.rows("breakpoints"))
                    .containsExactly("true|main.asm:5|yield|4|in job walker, if [ticks] > 2, from hit 4 on");

            rig.input(() -> rig.window()
                    .table("breakpoints")
                    .cell(TableCell.row(0).column(0))
                    .click());
            rig.click("addWatchpoint");
            rig.setText("memory", "ticks");
            rig.answer("OK");
            assertThat(desk.pressUntilStop(MenuCommand.RUN).reason()).isEqualTo(StopEvent.Reason.WATCHPOINT);
            assertThat(variable(desk.view(), "ticks")).isEqualTo(7);

            rig.perform(MenuCommand.LIVE_EDIT);
            desk.replace(".var    ticks", ".var    first: word\n.var    ticks");
            desk.replace("spawn   dozer", "inc     [first]");
            assertThat(desk.pressUntilStop(MenuCommand.RUN).reason()).isEqualTo(StopEvent.Reason.WATCHPOINT);
            assertThat(variable(desk.view(), "ticks")).isEqualTo(1);
        }
    }

    @Test
    void aFloodIsBoundedAndTheWatchdogShowsTheGuiltyLine() {
        String hang = """
                .proc   chatter
                @again: log     "x"
                        log     "y"
                        jmp     @again
                .end

                .main
                        mov     [WATCHDOG], 1
                        call    chatter
                .end
                """;
        try (Desk desk = Desk.withSource(temp, hang)) {
            assertThat(desk.pressUntilStop(MenuCommand.RUN).reason()).isEqualTo(StopEvent.Reason.WATCHDOG);
            assertThat(desk.caretLine()).isBetween(2, 4);
            assertThat(desk.rig().window().textBox("stopMessage").text()).containsIgnoringCase("watchdog");
            assertThat(desk.rows("faultChain")).hasSize(2).last().isEqualTo("main.asm:9|call chatter");

            assertThat(desk.rows("log")).as("a hidden panel does nothing").isEmpty();
            desk.rig().show(PanelId.LOG);
            JTable log = desk.find("log", JTable.class);
            assertThat(desk.rig().get(log::getRowCount)).isBetween(100, DebugLog.MAX_LINES + 1);
            assertThat(desk.rig().get(() -> log.getVisibleRect().getMaxY() >= log.getHeight() - 1))
                    .as("it shows the end")
                    .isTrue();
            desk.rig().window().label("logDropped").requireVisible();
            desk.rig().click("clearLog");
            desk.rig().await("the log is empty", () -> log.getRowCount() == 0);
        }
    }

    @Test
    void aCartridgeWithoutSourceStopsInTheDisassembly() throws Exception {
        Path file = temp.resolve("game.cart");
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            CartridgeFile.write(
                    file,
                    rig.get(() -> rig.host().workspace().builds().latestGood().orElseThrow())
                            .cartridge()
                            .orElseThrow()
                            .stripped());
            desk.play();
            rig.get(() -> rig.host().workspace().openProject(file));
            assertThat(desk.isEnabled(MenuCommand.STOP))
                    .as("another project ends the game")
                    .isFalse();

            StopEvent stop = desk.pressUntilStop(MenuCommand.STEP_INTO);
            assertThat(stop.address())
                    .isEqualTo(desk.view().cartridge().program().main());
            rig.window().panel("panel." + PanelId.DISASSEMBLY).requireVisible();
        }
    }

    private static int variable(DebugSnapshot view, String name) {
        return view.byteAt(
                view.cartridge().debugInfo().variable(name).orElseThrow().address());
    }
}
