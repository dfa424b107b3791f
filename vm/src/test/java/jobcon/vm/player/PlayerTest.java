package jobcon.vm.player;

import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_8;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_F10;
import static java.awt.event.KeyEvent.VK_F11;
import static java.awt.event.KeyEvent.VK_F12;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F3;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_F6;
import static java.awt.event.KeyEvent.VK_F7;
import static java.awt.event.KeyEvent.VK_F8;
import static java.awt.event.KeyEvent.VK_F9;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_M;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_X;
import static jobcon.vm.player.Desk.onEventThread;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.Window;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.TransferHandler;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.Button;
import jobcon.vm.core.FrameInput;
import jobcon.vm.history.Playback;
import jobcon.vm.history.QuickSave;
import jobcon.vm.history.edit.Edition;
import jobcon.vm.player.audio.FakeDevice;
import jobcon.vm.replay.InputFile;
import jobcon.vm.replay.SavedDataFile;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The real window, driven by the display's own key and mouse events. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayerTest {
    private static final int MENU_KEY =
            System.getProperty("os.name").startsWith("Mac") ? KeyEvent.VK_META : KeyEvent.VK_CONTROL;

    private final FakeDevice device = new FakeDevice();
    private final List<FrameInput> inputs = new CopyOnWriteArrayList<>();
    private final Queue<String> reports = new ConcurrentLinkedQueue<>();
    private final StringBuffer log = new StringBuffer();

    @TempDir
    Path home;

    private Desk desk;
    private UserFolders folders;
    private PlayerOptions options;
    private Player player;

    @BeforeEach
    void prepare() throws Exception {
        desk = new Desk();
        folders = new UserFolders(home.resolve("settings"), home.resolve("data"));
        options = new PlayerOptions()
                .folders(folders)
                .audio(device)
                .recorder(savedData -> inputs::add)
                .reports(reports::add)
                .debugOut(value -> log.append((char) value));
    }

    @AfterEach
    void closeWindow() {
        if (player != null) {
            // Or a test that failed with the key down would type it into the next.
            desk.release(VK_RIGHT);
            player.close();
        }
    }

    @Test
    void keysMoveTheGameAndTheCoinIsSavedOnQuitting() throws Exception {
        open();
        assertThat(desk.frame().getTitle()).isEqualTo("Blue - Jobcon");
        awaitPixel(2, 2, 0xFFFFFF);

        desk.tap(VK_RIGHT, VK_J);
        awaitPixel(102, 2, 0xFFFFFF);
        awaitPixel(2, 2, 0x0000FF);
        desk.tap(VK_5);
        desk.tap(VK_BACK_SPACE);
        awaitText("notice", "wrote 7 to DEBUG_EXIT");
        desk.tap(MENU_KEY, VK_Q);

        PlayerResult result = player.awaitClose();
        assertThat(inputs).hasSize(result.machine().frame()).anyMatch(input -> input.pad2() == Button.LEFT.bit());
        assertThat(result.exitValue()).hasValue(7);
        assertThat(result.picture()[100]).isEqualTo(0xFFFFFFFF);
        assertThat(SavedDataFile.of(TestGames.BLUE, folders).read()[0]).isEqualTo((byte) 1);
        assertThat(log).hasToString("1");
    }

    @Test
    void quickSaveAndLoadAndAGifOfTheLastSeconds() throws Exception {
        open();
        desk.tap(VK_F7);
        awaitText("notice", "no quick save");
        awaitPixel(2, 2, 0xFFFFFF);
        desk.tap(VK_F3);
        awaitText("notice", "Quick save made");
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);
        desk.tap(VK_F7);
        awaitPixel(2, 2, 0xFFFFFF);

        desk.tap(VK_F10);
        awaitText("notice", "Saved blue-001.gif");
        var first =
                ImageIO.read(folders.data().resolve("screenshots/blue-001.gif").toFile());
        assertThat(first.getRGB(200, 200)).isEqualTo(0xFF0000FF);

        Files.writeString(QuickSave.of(TestGames.BLUE, folders).path(), "something else");
        desk.tap(VK_F7);
        awaitText("problem", "it is not a Jobcon quick save");
        int frames = inputs.size();
        eventually(() -> assertThat(inputs).hasSizeGreaterThan(frames));
    }

    @Test
    void pauseStepMuteAndScreenshot() throws Exception {
        open();
        eventually(() -> assertThat(device.loudness).isPositive());
        desk.tap(VK_F9);
        awaitText("notice", "Sound off");
        int muted = inputs.size();
        eventually(() -> assertThat(inputs).hasSizeGreaterThan(muted + 20));
        eventually(() -> assertThat(device.loudness).isZero());

        desk.tap(VK_F5);
        awaitText("state", "Paused");
        int frames = inputs.size();
        desk.tap(VK_RIGHT);
        desk.tap(VK_F6);
        awaitText("state", "Paused after " + (frames + 1) + " frames");
        assertThat(inputs).hasSize(frames + 1);
        awaitPixel(102, 2, 0xFFFFFF);

        desk.tap(VK_F12);
        desk.tap(VK_F12);
        awaitText("notice", "blue-002.png");
        var picture =
                ImageIO.read(folders.data().resolve("screenshots/blue-001.png").toFile());
        assertThat(picture.getWidth()).isEqualTo(256);
        assertThat(picture.getRGB(99, 0, 2, 1, null, 0, 2)).containsExactly(0xFF0000FF, 0xFFFFFFFF);

        desk.tap(VK_F5);
        eventually(() -> assertThat(inputs).hasSizeGreaterThan(frames + 5));
    }

    @Test
    void aFaultShowsUntilResetAndTheWatchdogGivesANotice() throws Exception {
        open();
        desk.tap(VK_X);
        awaitText("fault", "division by zero");
        assertThat(desk.text("fault")).contains("job square in slot 16", "main.asm:");
        eventually(() -> assertThat(reports).containsExactly(desk.text("fault")));

        desk.tap(MENU_KEY, VK_R);
        eventually(() -> assertThat(desk.text("fault")).isEmpty());
        desk.tap(VK_D);
        awaitText("notice", "The watchdog reset the machine");

        desk.tap(VK_X);
        awaitText("fault", "division by zero");
        player.edit(Edition.withoutSource(TestGames.GREEN));
        awaitText("difference", "The replay stopped at a fault");
        desk.tap(VK_F8);
        eventually(() -> assertThat(desk.text("difference")).isEmpty());
        awaitPixel(128, 40, 0x00FF00);
    }

    @Test
    void aFaultCanBeSavedAsAnInputFileAndRewound() throws Exception {
        open();
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);
        desk.tap(VK_X);
        awaitText("fault", "division by zero");

        desk.click(desk.named("saveInput"));
        choose(home.resolve("crash"));
        awaitText("notice", "Saved crash.input");
        Playback replayed = Playback.of(TestGames.BLUE, InputFile.read(home.resolve("crash.input"), 0), frame -> true)
                .orElseThrow();
        assertThat(replayed.trouble().orElseThrow().text().strip()).isEqualTo(desk.text("fault"));

        desk.giveFocus(desk.frame());
        desk.awaitFocus();
        desk.press(KeyEvent.VK_F4);
        try {
            awaitText("state", "Rewinding");
            eventually(() -> assertThat(desk.text("fault")).isEmpty());
            // Back to before the square moved.
            eventually(() -> assertThat(desk.pixel(102, 2)).isNotEqualTo(0xFFFFFF));
        } finally {
            desk.release(KeyEvent.VK_F4);
        }
        awaitRunning();
        awaitPixel(2, 2, 0xFFFFFF);
        assertThat(desk.text("state")).isEmpty();
    }

    @Test
    void switchesFlipByMouseAndByKeyWhileTheGameKeepsTheKeyboard() throws Exception {
        options.dip(0x01);
        open();
        desk.tap(VK_F2);
        desk.click(desk.named("dip3"));
        eventually(() -> assertThat(lastInput().dip()).isEqualTo(0x05));
        desk.tap(MENU_KEY, VK_8);
        eventually(() -> assertThat(lastInput().dip()).isEqualTo(0x85));
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);
    }

    @Test
    void aRemappedKeyWorksAtOnceAndInTheNextRun() throws Exception {
        open();
        desk.tap(VK_F1);
        JButton right = (JButton) desk.named("p1.right");
        desk.click(right);
        eventually(() -> assertThat(onEventThread(right::getText)).startsWith("Press"));
        desk.tap(VK_F5);
        desk.tap(VK_M);
        eventually(() -> assertThat(onEventThread(right::getText)).isEqualTo("M"));
        desk.tap(VK_ESCAPE);
        desk.awaitFocus();
        desk.tap(VK_M);
        awaitPixel(102, 2, 0xFFFFFF);

        player.close();
        open();
        awaitPixel(2, 2, 0xFFFFFF);
        desk.tap(VK_M);
        awaitPixel(102, 2, 0xFFFFFF);
    }

    @Test
    void aKeyFileOfALaterVersionIsReportedAndLeftAlone() throws Exception {
        Path file =
                Files.writeString(Files.createDirectories(folders.settings()).resolve("keys.txt"), "version 2");
        open();
        awaitText("problem", "keys.txt:1: error");
        desk.tap(VK_F1);
        desk.click(desk.find(
                part -> part instanceof JButton button && button.getText().equals("Defaults")));
        desk.tap(MENU_KEY, VK_Q);
        player.awaitClose();
        assertThat(file).hasContent("version 2");
    }

    @Test
    void aKeyDoesNotStickWhenADialogTakesTheFocus() throws Exception {
        Path cart = home.resolve("new #1 100%.cart");
        CartridgeFile.write(cart, TestGames.GREEN);
        open();
        desk.press(VK_RIGHT);
        eventually(() -> assertThat(lastInput().pad1()).isEqualTo(Button.RIGHT.bit()));
        desk.tap(MENU_KEY, VK_O);
        eventually(() -> assertThat(onEventThread(() -> dialog().isShowing())).isTrue());
        desk.giveFocus(onEventThread(this::dialog));
        desk.release(VK_RIGHT);

        choose(cart);
        awaitPixel(128, 128, 0x00FF00);
        assertThat(lastInput().pad1()).isZero();
        awaitPixel(2, 2, 0xFFFFFF);
    }

    @Test
    void aDroppedCartridgePlaysAndABadOneLeavesTheOldGameRunning() throws Exception {
        open();
        drop(Files.writeString(home.resolve("letter.cart"), "Dear Sir"));
        awaitText("problem", "letter.cart: error:");
        awaitRunning();

        CartridgeFile.write(home.resolve("red.cart"), TestGames.RED);
        drop(home.resolve("red.cart"));
        awaitPixel(128, 60, 0xFF0000);
        assertThat(desk.text("problem")).isEmpty();
        assertThat(desk.frame().getTitle()).isEqualTo("<html>Red - Jobcon");
    }

    @Test
    void aBrokenBuildShowsOverTheOldGameUntilAGoodOneComes() throws Exception {
        open();
        player.showBuildError("<html>main.asm:3:9: error: unknown name\n".repeat(5000));
        awaitText("build", "<html>main.asm:3:9");
        awaitRunning();
        awaitPixel(128, 220, 0x0000FF);

        player.edit(Edition.withoutSource(TestGames.GREEN));
        awaitPixel(128, 200, 0x00FF00);
        assertThat(desk.text("build")).isEmpty();
        assertThat(log).as("a replay is silent").hasToString("1");

        desk.tap(VK_F8);
        eventually(() -> assertThat(log).hasToString("12"));
    }

    @Test
    void fullScreenFillsTheDisplayAndKeepsTheKeys() throws Exception {
        open();
        Rectangle before = onEventThread(() -> desk.screen().getBounds());
        Rectangle display = desk.frame().getGraphicsConfiguration().getBounds();
        desk.tap(VK_F11);
        eventually(
                () -> assertThat(onEventThread(() -> desk.screen().getSize())).isEqualTo(display.getSize()));
        desk.awaitFocus();
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);

        desk.tap(VK_ESCAPE);
        eventually(
                () -> assertThat(onEventThread(() -> desk.screen().getBounds())).isEqualTo(before));
        desk.awaitFocus();
    }

    @Test
    void aScriptPlaysToTheFrameLimitWithoutSoundAndWritesNothing() throws Exception {
        device.plugged = false;
        options.script(InputFile.parse("script", "2 coin right\n4 b\n9 end", 0)).frameLimit(20);
        player = Player.open(TestGames.BLUE, options);

        PlayerResult result = player.awaitClose();
        assertThat(result.machine().frame()).isEqualTo(20);
        assertThat(result.machine().fault().orElseThrow().frame()).isEqualTo(4);
        assertThat(result.machine().savedData().get(0)).isEqualTo(1);
        assertThat(home).isEmptyDirectory();
    }

    private void open() throws Exception {
        player = Player.open(TestGames.BLUE, options);
        desk.awaitFocus();
    }

    private FrameInput lastInput() {
        return inputs.get(inputs.size() - 1);
    }

    private void awaitPixel(int x, int y, int colour) {
        eventually(() -> assertThat(desk.pixel(x, y)).inHexadecimal().isEqualTo(colour));
    }

    private void awaitText(String name, String part) {
        eventually(() -> assertThat(desk.text(name)).contains(part));
    }

    private void awaitRunning() {
        int frames = inputs.size();
        eventually(() -> assertThat(inputs).hasSizeGreaterThan(frames + 3));
    }

    private JDialog dialog() {
        for (Window window : desk.frame().getOwnedWindows()) {
            if (window instanceof JDialog dialog && dialog.isShowing()) {
                return dialog;
            }
        }
        throw new AssertionError("no dialog is open");
    }

    private void choose(Path file) {
        eventually(() -> assertThat(onEventThread(() -> dialog().isShowing())).isTrue());
        onEventThread(() -> {
            JFileChooser chooser = (JFileChooser) dialog().getContentPane().getComponent(0);
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return chooser;
        });
    }

    private void drop(Path file) {
        Transferable files = new Transferable() {
            @Override
            public DataFlavor[] getTransferDataFlavors() {
                return new DataFlavor[] {DataFlavor.javaFileListFlavor};
            }

            @Override
            public boolean isDataFlavorSupported(DataFlavor flavor) {
                return flavor.isFlavorJavaFileListType();
            }

            @Override
            public Object getTransferData(DataFlavor flavor) {
                return List.of(file.toFile());
            }
        };
        var drop = new TransferHandler.TransferSupport(desk.frame(), files);
        assertThat(onEventThread(() -> desk.frame().getTransferHandler().importData(drop)))
                .isTrue();
    }
}
