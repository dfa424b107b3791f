package jobcon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.plaf.basic.BasicHTML;
import jobcon.assembler.Assembler;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import jobcon.spec.cart.Cartridge;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.JobKindInfo;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.debuginfo.StatementSpan;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.FileException;
import jobcon.spec.file.UserFolders;
import jobcon.vm.av.Renderer;
import jobcon.vm.capture.ScreenshotFolder;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.history.QuickSaveFile;
import jobcon.vm.saves.SavedData;
import jobcon.vm.saves.SavedDataFile;
import jobcon.vm.saves.SavedDataWriter;
import org.assertj.swing.core.MouseButton;
import org.assertj.swing.data.TableCell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No text in a cartridge leads to a file: not its title, its save id, its names or the paths of its sources. */
class StrangersCartridgeTest {
    private static final String DIARY = "dear diary";

    /** Swing would take this for a page, and a page may load a picture from anywhere. */
    private static final String MARKUP = "<html><b>slime";

    private static final Cartridge FAULTY = Assembler.assemble("""
            .job slime, resident
                mov a, 1
                div a, [COIN]
                exit
            .end
            .main
                spawn slime
            @frame:
                dispatch
                jmp @frame
            .end
            """).orThrow();

    @TempDir
    Path temp;

    private Path diary;
    private Path file;

    @BeforeEach
    void keepADiaryBesideTheGames() throws IOException {
        diary = Files.writeString(temp.resolve("diary.asm"), DIARY);
        file = Files.createDirectory(temp.resolve("games")).resolve("game.cart");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../diary.asm", "..\\diary.asm", "DIARY", "std/../../diary.asm", "..", "CON", "nul.txt", "\0"})
    void theCommandsAndThePlayerKeepToTheirOwnFiles(String name) throws FileException, IOException {
        Cartridge cartridge = write(name.replace("DIARY", diary.toString()));

        Invocation run = Invocation.jobcon("run", file, "--headless", "--frames", 2);
        Invocation dis = Invocation.jobcon("dis", file);
        Invocation export = Invocation.jobcon("export", file);
        assertThat(run.err()).contains("division by zero", ":1 in slime: nop");
        assertThat(dis.out()).contains(".saveid");
        assertThat(export.status()).isZero();
        Path page = file.resolveSibling("game.html");
        assertThat(run.err() + dis.out() + Files.readString(page)).doesNotContain(DIARY);

        UserFolders folders = new UserFolders(temp, temp);
        SavedDataFile saved = SavedDataFile.of(cartridge, Path.of("game.cart"), folders);
        new SavedDataWriter(saved, SavedData.EMPTY, warning -> {}).write(cartridge, SavedData.BLANK);
        Path quick = QuickSaveFile.of(cartridge, folders).path();
        Path picture = ScreenshotFolder.of(folders).saveScreenshot(cartridge.title(), new int[Renderer.PIXELS]);
        assertThat(saved.path()).hasParentRaw(temp.resolve("saves"));
        assertThat(quick).hasParentRaw(temp.resolve("quick"));
        assertThat(picture).hasParentRaw(temp.resolve("screenshots"));
        // No name of a device on Windows has a hyphen.
        assertThat(List.of(saved.path(), quick, picture))
                .allMatch(own -> String.valueOf(own.getFileName()).matches("[a-z0-9_-]+-[0-9a-f]+\\.[a-z]+"));
        try (Stream<Path> all = Files.walk(temp)) {
            assertThat(all.filter(Files::isRegularFile))
                    .containsExactlyInAnyOrder(diary, file, page, saved.path(), picture);
        }
        assertThat(diary).hasContent(DIARY);
    }

    @Test
    void theIdeOpensNoSourceThatItNamesAndShowsItsNamesAsText() throws FileException {
        write(diary.toString());
        try (IdeRig rig = IdeRig.open(temp, file)) {
            rig.perform(MenuCommand.RUN);
            rig.await(
                    "it faults",
                    () -> rig.debugModel().view().flatMap(DebugSnapshot::stop).isPresent());
            rig.window().panel("panel." + PanelId.DISASSEMBLY).requireVisible();
            assertThat(rig.get(() -> rig.host().workspace().buffers())).isEmpty();

            rig.run(() -> rig.debugModel()
                    .addressBreakpoints()
                    .toggleBreakpoint(FAULTY.program().main()));
            rig.show(PanelId.BREAKPOINTS);
            rig.input(() ->
                    rig.window().table("breakpoints").click(TableCell.row(0).column(1), MouseButton.RIGHT_BUTTON));
            rig.chooseFromPopup("Edit…");
            JComboBox<?> jobs = rig.part("job", JComboBox.class);
            assertThat(rig.get(() -> jobs.getItemAt(1))).isEqualTo(MARKUP);
            assertThat(rig.get(() -> isShownAsAPage(jobs, 1))).isFalse();
            rig.answer("Cancel");
        }
    }

    private static <T> boolean isShownAsAPage(JComboBox<T> box, int row) {
        JComponent cell = (JComponent)
                box.getRenderer().getListCellRendererComponent(new JList<T>(), box.getItemAt(row), row, false, false);
        return cell.getClientProperty(BasicHTML.propertyKey) != null;
    }

    /** A game that has this for its title, its save id and the file of every line. */
    private Cartridge write(String name) throws FileException {
        DebugInfo honest = FAULTY.debugInfo();
        List<StatementSpan> spans = honest.spans().stream()
                .map(span ->
                        new StatementSpan(span.address(), span.length(), true, List.of(new SourceLine(name, 1, "nop"))))
                .toList();
        List<JobKindInfo> kinds = List.of(new JobKindInfo(0, MARKUP, List.of()));
        DebugInfo forged = new DebugInfo(spans, honest.blocks(), List.of(), List.of(), kinds);
        Cartridge cartridge = new Cartridge(name, name, FAULTY.program(), FAULTY.graphics(), FAULTY.dataRom(), forged);
        CartridgeFile.write(file, cartridge);
        return cartridge;
    }
}
