package jobcon.compatibility;

import static jobcon.compatibility.Release.GAMES;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import jobcon.ide.kit.PanelId;
import jobcon.ide.service.breakpoint.LineBreakpoint;
import jobcon.ide.service.buffer.TextBuffer;
import jobcon.ide.service.project.Workspace;
import jobcon.ide.service.settings.IdeSettings;
import jobcon.ide.service.text.TextRange;
import jobcon.ide.shell.IdeRig;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.av.Mixer;
import jobcon.vm.av.Renderer;
import jobcon.vm.controls.BindableControl;
import jobcon.vm.controls.GameControl;
import jobcon.vm.controls.GamepadButton;
import jobcon.vm.controls.KeyMap;
import jobcon.vm.core.FaultCause;
import jobcon.vm.core.FrameInput;
import jobcon.vm.core.Machine;
import jobcon.vm.core.Outcome;
import jobcon.vm.engine.Moment;
import jobcon.vm.history.Keyframe;
import jobcon.vm.history.QuickSaveFile;
import jobcon.vm.history.RecordedRun;
import jobcon.vm.player.input.GamepadSettingsFile;
import jobcon.vm.player.input.KeyMapFile;
import jobcon.vm.player.pads.GamepadSettings;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.InputRecording;
import jobcon.vm.saves.SavedDataFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The settings and data folder as release 0.1 left it: each file is found where it lies, and opens whole. */
class Home01Test {
    private static final Release RELEASE = Release.named("0.1");

    @TempDir
    Path copy;

    private UserFolders home;
    private Path main;

    @BeforeEach
    void copyTheRelease() throws IOException {
        RELEASE.copyTo(copy);
        home = new UserFolders(copy.resolve("home"), copy.resolve("home"));
        main = copy.resolve("assets/main.asm");
    }

    @Test
    void savedDataIsFoundByItsIdOrItsRom() throws FileException {
        assertThat(SavedDataFile.of(game("keeper"), Path.of("game.cart"), home).read())
                .isEqualTo(Arrays.copyOf(new byte[] {1, 3}, 256));
        assertThat(SavedDataFile.of(game("stumble"), Path.of("game.cart"), home).read())
                .isEqualTo(Arrays.copyOf(new byte[] {1}, 256));
    }

    @Test
    void aCartridgeHasItsNamesAndLines() throws FileException {
        Cartridge keeper = game("keeper");
        DebugInfo names = keeper.debugInfo();
        int start = keeper.program().main();
        assertThat(keeper.title()).isEqualTo("Keeper");
        assertThat(keeper.saveId()).isEqualTo("Keeper: café 1");
        assertThat(names.variable("total").orElseThrow().address()).isEqualTo(0x5D01);
        assertThat(names.kind(1).orElseThrow().name()).isEqualTo("star");
        assertThat(names.blockAt(start).orElseThrow().name()).isEqualTo("main");
        assertThat(names.spanAt(start).orElseThrow().origins().get(0).text()).isEqualTo("inc [runs]");
    }

    @Test
    void eachSnapshotOfAQuickSavePlaysOnAsTheWholeRunDoes() throws Exception {
        Cartridge keeper = game("keeper");
        InputRecording input = InputFile.read(copy.resolve("keeper/run.input"), 0);
        Machine whole = playedOn(new Machine(keeper, input.savedData().orElseThrow()), input);
        RecordedRun past = QuickSaveFile.of(keeper, home).read(keeper).orElseThrow();

        assertThat(past.end()).isEqualTo(new Moment(125, 30_000));
        assertThat(past.input().savedData()).isEqualTo(input.savedData());
        assertThat(past.input().changes()).isEqualTo(input.changes().subList(0, 5));
        assertThat(past.keyframes()).hasSize(3);
        for (Keyframe keyframe : past.keyframes()) {
            Machine resumed = playedOn(keyframe.restoredOn(new Machine(keeper)), input);
            assertThat(new Renderer(resumed).render()).isEqualTo(CommandsTest.pixels(copy.resolve("keeper/last.png")));
            assertThat(new Mixer(resumed).mix()).isEqualTo(new Mixer(whole).mix());
            assertThat(resumed.savedData().toArray()).startsWith(2, 6);
        }
    }

    @Test
    void aQuickSaveAtAFaultIsStillAtThatFault() throws FileException {
        Cartridge stumble = game("stumble");
        RecordedRun past = QuickSaveFile.of(stumble, home).read(stumble).orElseThrow();
        Machine resumed = past.keyframeFor(past.end()).restoredOn(new Machine(stumble));

        assertThat(resumed.runFrame(FrameInput.NONE)).isEqualTo(Outcome.FAULT);
        assertThat(resumed.fault().orElseThrow().cause()).isEqualTo(FaultCause.OUTSIDE_WORK_AREA);
    }

    @Test
    void theKeys() throws FileException {
        KeyMap keys = KeyMapFile.of(home).read(KeyMap.DEFAULT);
        assertThat(keys.keysOf(new GameControl(1, BindableControl.of(ConsoleButton.A))))
                .containsExactly(KeyEvent.VK_SHIFT, KeyEvent.VK_Q);
        assertThat(keys.keysOf(new GameControl(2, BindableControl.of(ConsoleButton.SELECT))))
                .isEmpty();
        int unnamed = 0x01000000 + 'Ö';
        assertThat(keys.keysOf(GameControl.COIN)).containsExactly(KeyEvent.VK_NUMPAD5, unnamed);
    }

    @Test
    void theGamepads() throws FileException {
        GamepadSettings pads = GamepadSettingsFile.of(home).read(GamepadSettings.DEFAULT);
        assertThat(pads.of(1).stick().ways()).isEqualTo(4);
        assertThat(pads.of(1).buttonsOf(BindableControl.of(ConsoleButton.A)))
                .containsExactly(GamepadButton.SOUTH, GamepadButton.RIGHT_TRIGGER);
        assertThat(pads.of(2).stick().ways()).isEqualTo(8);
        assertThat(pads.of(2).buttonsOf(BindableControl.COIN)).isEmpty();
    }

    @Test
    void theIdesSettings() {
        try (Workspace workspace = workspace()) {
            IdeSettings settings = workspace.settings();
            assertThat(settings.isDark()).isFalse();
            assertThat(settings.zoom()).isEqualTo(110);
            assertThat(settings.isMuted()).isTrue();
            assertThat(settings.isLiveEditing()).isFalse();
            assertThat(settings.window()).contains(new IdeSettings.Window(20, 30, 1200, 720, true));
            assertThat(settings.tutorialPage()).contains("tutorial/03-job");
            assertThat(settings.tutorialProject()).contains(Path.of(GAMES, "assets/main.asm"));
            assertThat(settings.layoutWithoutTutorial()).isPresent().isEqualTo(settings.layout("debugging"));
            assertThat(settings.recentProjects())
                    .containsExactly(Path.of(GAMES, "assets/main.asm"), Path.of(GAMES, "keeper/game.cart"));
        }
    }

    @Test
    void aProjectsTabsWatchesAndBreakpoints() throws Exception {
        Release.moveProject(home, main);
        try (Workspace workspace = workspace()) {
            workspace.openProject(main);
            assertThat(workspace.projectSettings().openFiles())
                    .containsExactly(
                            new TextRange(main, 7, 10, 0), new TextRange(main.resolveSibling("sounds.mml"), 2, 1, 0));
            assertThat(workspace.projectSettings().activeFile()).contains(main);
            assertThat(workspace.projectSettings().watches()).containsExactly("[seen] + 1");
            assertThat(workspace.breakpoints().all())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                    .containsExactly(new LineBreakpoint(0, main, 109, false, "a == 3", 2, "sound_driver"));
        }
    }

    @Test
    void theDraftsOfATextAndAPicture() throws Exception {
        Release.moveProject(home, main);
        try (Workspace workspace = workspace()) {
            workspace.openProject(main);
            Path sounds = main.resolveSibling("sounds.mml");
            assertThat(workspace.buffer(sounds).text()).isEqualTo("; café\n" + Files.readString(sounds));
            assertThat(workspace.buffer(main.resolveSibling("grey.png")).bytes())
                    .isEqualTo(Files.readAllBytes(main.resolveSibling("many.png")));
            assertThat(workspace.dirtyBuffers())
                    .hasSize(2)
                    .allMatch(buffer -> buffer.diskState() == TextBuffer.DiskState.IN_SYNC);
        }
    }

    /** The default layout has no such panel. */
    @Test
    void theLayoutOfThePanels() throws IOException {
        Path settings = Files.createDirectories(IdeRig.folders(copy).settings());
        Files.copy(home.settings().resolve("ide.properties"), settings.resolve("ide.properties"));
        try (IdeRig rig = IdeRig.open(copy, copy.resolve("stumble/main.asm"))) {
            rig.window().panel("panel." + PanelId.MEMORY).requireVisible();
        }
    }

    private Cartridge game(String name) throws FileException {
        return CartridgeFile.read(copy.resolve(name).resolve("game.cart"));
    }

    private static Machine playedOn(Machine machine, InputRecording input) {
        while (machine.frame() < input.frames()) {
            machine.runFrame(input.at(machine.frame()));
        }
        return machine;
    }

    /** What it does in the background is of no interest here, so the results are dropped. */
    private Workspace workspace() {
        return new Workspace(home, result -> {});
    }
}
