package jobcon.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.KeyStroke;
import jobcon.assembler.Options;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.KeyBindings;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.breakpoint.AnchoredWatchpoint;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.playtest.InputReplay;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.settings.EditorSplit;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.ide.service.settings.ProjectSettings;
import jobcon.ide.service.text.TextRange;
import jobcon.ide.shell.IdeRig;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.av.Renderer;
import jobcon.vm.controls.BindableControl;
import jobcon.vm.controls.GameControl;
import jobcon.vm.controls.GamepadButton;
import jobcon.vm.controls.GamepadInput;
import jobcon.vm.controls.KeyMap;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.debug.model.Watchpoint;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.QuickSaveFile;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.player.audio.Volume;
import jobcon.vm.player.input.GamepadSettingsFile;
import jobcon.vm.player.input.KeyMapFile;
import jobcon.vm.player.pads.GamepadKind;
import jobcon.vm.player.pads.GamepadSettings;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.GameKey;
import org.assertj.swing.core.NameMatcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What release 0.2 stores that 0.1 did not: each file is found where it lies, and opens whole. */
class Home02Test {
    private static final BindableControl A = BindableControl.of(ConsoleButton.A);

    @TempDir
    Path copy;

    private UserFolders home;
    private Cartridge bullets;
    private GameKey key;

    @BeforeEach
    void copyTheRelease() throws IOException, FileException {
        Release.named("0.2").copyTo(copy);
        home = new UserFolders(copy.resolve("home"), copy.resolve("home"));
        Path file = copy.resolve("bullets/game.cart");
        bullets = CartridgeFile.read(file);
        key = GameKey.of(bullets, file);
    }

    /** The game needs revision 2 of the machine, and is known by its title. */
    @Test
    void eachSnapshotOfAQuickSaveInSlot2PlaysOnToTheKeptPicture() throws Exception {
        RecordedRun past = QuickSaveFile.of(key, home).inSlot(2).read(bullets).orElseThrow();

        assertThat(past.end()).isEqualTo(Moment.before(10));
        assertThat(past.input().changes())
                .containsExactly(
                        new InputRecording.Change(4, new FrameInput(ConsoleButton.A.bit(), 0, false, 0, false)));
        assertThat(past.keyframes()).hasSize(2);
        for (Keyframe keyframe : past.keyframes()) {
            Machine resumed = keyframe.restoredOn(new Machine(bullets));
            while (resumed.frame() < 20) {
                resumed.runFrame(FrameInput.NONE);
            }
            assertThat(new Renderer(resumed).render()).isEqualTo(CommandsTest.pixels(copy.resolve("bullets/last.png")));
        }
    }

    @Test
    void aGamesOwnKeys() throws FileException {
        assertThat(new KeyMapFile(controlsOfTheGame("keys.txt")).read(KeyMap.DEFAULT))
                .isEqualTo(KeyMap.DEFAULT.with(new GameControl(1, A), List.of(KeyEvent.VK_Q)));
    }

    @Test
    void aJoysticksInputsUnderAGamesOwnButtons() throws FileException {
        GamepadSettings defaults = GamepadSettingsFile.of(home).read(GamepadSettings.DEFAULT);
        GamepadSettings own = new GamepadSettingsFile(controlsOfTheGame("gamepads.txt")).read(defaults);

        assertThat(own.of(1).inputsOf(A, GamepadKind.JOYSTICK))
                .map(GamepadInput::name)
                .containsExactlyInAnyOrder("BUTTON7", "HAT2_UP", "AXIS3_PLUS");
        assertThat(own.of(2).buttonsOf(A)).containsExactly(GamepadButton.LEFT_TRIGGER);
    }

    @Test
    void aFindingsInputLeadsToItsLine() throws FileException {
        Cartridge game = CartridgeFile.read(copy.resolve("playtest/game.cart"));
        NamedInput input = NamedInput.read(copy.resolve("playtest/check-main-17.input"));
        InputReplay.Occurrence found =
                InputReplay.of(game, input, frame -> true).orElseThrow().found().orElseThrow();

        assertThat(found.message()).contains("check failed");
        assertThat(found.line().orElseThrow().text()).contains("a step too far");
    }

    @Test
    void theVolume() {
        assertThat(Volume.read(home).percent()).isEqualTo(70);
    }

    @Test
    void theIdesFontAndKeys() {
        try (Workspace workspace = new Workspace(home, result -> {})) {
            IdeSettings settings = workspace.settings();
            assertThat(settings.editorFontFamily()).contains("Monospaced");
            assertThat(settings.editorFontSize()).contains(17);
            assertThat(settings.isAutomaticLayout()).isFalse();
            assertThat(settings.perspectiveBeforeTutorial()).isEqualTo("art");
            KeyBindings keys = KeyBindings.load(settings);
            assertThat(keys.of(MenuCommand.SPLIT_DOWN)).isEmpty();
            assertThat(keys.of(MenuCommand.UNSPLIT))
                    .containsExactly(KeyStroke.getKeyStroke("shift ctrl U"), KeyStroke.getKeyStroke("F3"));
        }
    }

    @Test
    void aProjectsSplitOptionsLogPointAndWatchpoint() throws Exception {
        Path main = copy.resolve("flow/main.asm");
        Path pad = copy.resolve("flow/tests/pad.asm");
        Release.moveProject(home, main);
        try (Workspace workspace = new Workspace(home, result -> {})) {
            workspace.openProject(main);
            ProjectSettings project = workspace.projectSettings();
            assertThat(project.split())
                    .contains(new EditorSplit(
                            EditorSplit.Direction.DOWN,
                            60,
                            true,
                            List.of(new TextRange(pad, 3, 1, 0)),
                            Optional.of(pad)));
            assertThat(project.buildOptions())
                    .isEqualTo(Options.DEFAULT
                            .withDefines(Map.of("LIVES", "2 + 1"))
                            .withIncludePath(List.of(pad.getParent()))
                            .withStrip(true));
            assertThat(workspace.breakpoints().all())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                    .containsExactly(new LineBreakpoint(0, main, 21, true, "", 0, "", "ticks {[ticks]}"));
            Watchpoint highByte = new Watchpoint(0, "ticks+1", 2, 1, Watchpoint.Access.CHANGE, "ticks > 2", 3);
            assertThat(project.watchpoints())
                    .containsExactly(new AnchoredWatchpoint(highByte, false, "ticks", 1, false));
        }
    }

    /** Neither panel is in a default layout. Races ends up behind Memory, which stays in front. */
    @Test
    void eachLayoutHasItsOwnPanels() throws IOException {
        Path settings = Files.createDirectories(IdeRig.folders(copy).settings());
        Files.copy(home.settings().resolve("ide.properties"), settings.resolve("ide.properties"));
        try (IdeRig rig = IdeRig.open(copy, copy.resolve("records/main.asm"))) {
            rig.window().panel("panel." + PanelId.MEMORY).requireVisible();
            rig.perform(MenuCommand.DEBUGGING_LAYOUT);
            assertThat(rig.robot().finder().findAll(rig.window().target(), new NameMatcher("panel." + PanelId.RACES)))
                    .hasSize(1);
        }
    }

    private Path controlsOfTheGame(String kind) {
        return home.settings().resolve("controls/" + key.fileName() + "." + kind);
    }
}
