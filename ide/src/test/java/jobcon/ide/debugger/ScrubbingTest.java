package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import jobcon.spec.isa.Register;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.model.StopEvent;
import jobcon.vm.debug.model.ValueLocation;
import jobcon.vm.engine.Moment;
import jobcon.vm.player.view.GameScreen;
import jobcon.vm.replay.InputFile;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moving through a recorded run in the real window. */
class ScrubbingTest {
    /** Counts its frames in the first saved word. B faults. */
    private static final String GAME = """
            .main
            @frame: inc.w   [SAVED]
                    test    [PAD1], PAD_B
                    beq     @rest
                    mov     a, 0
                    mov     b, 1
                    div     b, a
            @rest:  wait
                    jmp     @frame
            .end
            """;

    @Test
    void fromSomebodysInputFileBackThroughItsFaultToANewFuture(@TempDir Path temp) throws Exception {
        Path bad = Files.writeString(temp.resolve("bad.input"), "600 jump\n");
        Path bug = Files.writeString(temp.resolve("bug.input"), "600 b\n900 end\n");
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            rig.perform(MenuCommand.OPEN_INPUT);
            rig.chooseFile(offered -> bad.toString());
            assertThat(rig.text("message")).startsWith(bad + ":1:5: error: ");
            rig.answer("OK");

            rig.perform(MenuCommand.OPEN_INPUT);
            rig.chooseFile(offered -> bug.toString());
            rig.await(
                    "it stands at the fault",
                    () -> rig.debugModel()
                            .stop()
                            .filter(stop -> stop.reason() == StopEvent.Reason.FAULT)
                            .isPresent());
            assertThat(desk.caretLine()).isEqualTo(desk.lineOf("div"));
            assertThat(desk.isEnabled(MenuCommand.GO_TO_PRESENT)).isFalse();

            rig.press(MenuCommand.SAVE_GIF);
            rig.await(
                    "the GIF is saved",
                    () -> Files.exists(IdeRig.folders(temp).data().resolve("screenshots/jobcon-001.gif")));

            goToFrameByKeys(desk);
            stepBackFromABreakpoint(desk);
            missTheScrubber(desk);
            dragToTheStartAndBack(desk);
            saveANewFuture(desk, temp.resolve("new.input"));
        }
        assertThat(IdeRig.folders(temp).data().resolve("saves")).doesNotExist();
    }

    private static void missTheScrubber(Desk desk) {
        IdeRig rig = desk.rig();
        JLabel beside = rig.part("scrubTime", JLabel.class);
        Point before = rig.get(beside::getLocationOnScreen);
        rig.input(() -> {
            rig.robot().pressMouse(beside, new Point(4, 4), MouseButton.LEFT_BUTTON);
            for (int pixels = 20; pixels <= 80; pixels += 20) {
                rig.robot().moveMouse(before.x - pixels, before.y - pixels);
            }
        });
        Point during = rig.get(() -> beside.isShowing() ? beside.getLocationOnScreen() : new Point());
        rig.input(rig.robot()::releaseMouseButtons);
        assertThat(during).as("the panel stays in its place").isEqualTo(before);
    }

    private static void goToFrameByKeys(Desk desk) {
        IdeRig rig = desk.rig();
        rig.press(MenuCommand.GO_TO_FRAME);
        rig.await("the frame can be typed", rig.part("scrubFrame", JTextField.class)::isFocusOwner);
        rig.input(() -> rig.robot().enterText("300\n"));
        awaitFrame(desk, 300);
        rig.await("the slider has the keys", rig.part("scrubber", JSlider.class)::isFocusOwner);
        rig.input(() -> rig.robot().pressAndReleaseKeys(KeyEvent.VK_PAGE_UP, KeyEvent.VK_LEFT, KeyEvent.VK_LEFT));
        awaitFrame(desk, 238);
        GameScreen screen = rig.part("screen", GameScreen.class);
        Point underOneLine = rig.get(() -> screen.pixelAt(new Point()));
        rig.press(MenuCommand.BACK_FRAME);
        awaitFrame(desk, 237);
        assertThat(rig.get(desk.find("scrubTime", JLabel.class)::getText)).isEqualTo("0:03 / 0:10");
        assertThat(rig.text("stopMessage")).contains("starts a new future");
        assertThat(rig.get(() -> screen.pixelAt(new Point())))
                .as("a second line in the banner leaves the picture where it is")
                .isEqualTo(underOneLine);
    }

    private static void stepBackFromABreakpoint(Desk desk) {
        desk.toggleBreakpoint("beq");
        desk.pressUntilStop(MenuCommand.CONTINUE_BACKWARDS);
        assertThat(desk.caretLine()).isEqualTo(desk.lineOf("beq"));
        assertThat(desk.view().frame()).isEqualTo(236);
        desk.toggleBreakpoint("beq");

        desk.pressUntilStop(MenuCommand.BACK_LINE);
        assertThat(desk.caretLine()).isEqualTo(desk.lineOf("test"));
        assertThat(desk.view().wordAt(MemoryMap.SAVED)).isEqualTo(237);
        desk.pressUntilStop(MenuCommand.BACK_INSTRUCTION);
        assertThat(desk.view().wordAt(MemoryMap.SAVED)).isEqualTo(236);
        assertThat(desk.pressUntilStop(MenuCommand.GO_TO_PRESENT).reason()).isEqualTo(StopEvent.Reason.FAULT);
    }

    /** The machine follows while the button is still down. */
    private static void dragToTheStartAndBack(Desk desk) {
        IdeRig rig = desk.rig();
        JSlider slider = rig.part("scrubber", JSlider.class);
        int middle = slider.getHeight() / 2;
        rig.robot().pressMouse(slider, new Point(slider.getWidth() / 2, middle), MouseButton.LEFT_BUTTON);
        try {
            rig.robot().moveMouse(slider, 0, middle);
            awaitFrame(desk, 0);
            rig.robot().moveMouse(slider, slider.getWidth() / 2, middle);
            rig.await(
                    "it is near the middle",
                    () -> Math.abs(rig.debugModel().view().orElseThrow().frame() - 300) < 10);
        } finally {
            rig.input(() -> rig.robot().releaseMouse(MouseButton.LEFT_BUTTON));
        }
    }

    private static void saveANewFuture(Desk desk, Path file) throws Exception {
        IdeRig rig = desk.rig();
        int branch = desk.view().frame();
        rig.run(() -> rig.debugModel().edit(new ValueLocation.InRegister(Register.A), 1));
        desk.play();
        desk.pressUntilStop(MenuCommand.PAUSE);
        assertThat(desk.view().end()).isEqualTo(desk.view().now());

        rig.perform(MenuCommand.SAVE_INPUT);
        rig.chooseFile(offered -> file.toString());
        assertThat(rig.text("message")).contains("first in frame " + branch);
        rig.answer("OK");
        assertThat(InputFile.read(file, 0).frames()).isEqualTo(desk.view().now().framesBegun());
        assertThat(Files.readString(file)).doesNotContain(" b");
    }

    private static void awaitFrame(Desk desk, int frame) {
        desk.rig()
                .await(
                        "it stands before frame " + frame,
                        () -> desk.rig().debugModel().view().orElseThrow().now().equals(Moment.before(frame)));
        assertThat(desk.view().wordAt(MemoryMap.SAVED)).isEqualTo(frame);
    }
}
