package jobcon.vm.player;

import static java.awt.event.KeyEvent.VK_RIGHT;
import static jobcon.vm.player.Desk.onEventThread;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import jobcon.spec.file.UserFolders;
import jobcon.vm.core.FrameInput;
import jobcon.vm.player.audio.FakeDevice;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The base class of the tests that drive the real player window with the display's key and mouse events. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class InPlayerWindow {
    static final int MENU_KEY =
            System.getProperty("os.name").startsWith("Mac") ? KeyEvent.VK_META : KeyEvent.VK_CONTROL;

    final FakeDevice device = new FakeDevice();
    final List<FrameInput> inputs = new CopyOnWriteArrayList<>();
    final Queue<String> reports = new ConcurrentLinkedQueue<>();
    final StringBuffer log = new StringBuffer();

    @TempDir
    Path home;

    Desk desk;
    UserFolders folders;
    PlayerOptions options;
    Player player;

    @BeforeEach
    void prepare() throws Exception {
        desk = new Desk();
        folders = new UserFolders(home.resolve("settings"), home.resolve("data"));
        options = new PlayerOptions()
                .folders(folders)
                .audio(device)
                .recorder((cartridge, savedData) -> inputs::add)
                .reports(reports::add)
                .debugOut(value -> log.append((char) value));
    }

    @AfterEach
    void closeWindow() {
        if (player != null) {
            // Otherwise a key that a failed test left down would reach the next test.
            desk.release(VK_RIGHT);
            player.close();
        }
    }

    void open() throws Exception {
        player = Player.open(TestGames.BLUE, options);
        desk.awaitFocus();
    }

    FrameInput lastInput() {
        return inputs.get(inputs.size() - 1);
    }

    void awaitPixel(int x, int y, int colour) {
        eventually(() -> assertThat(desk.pixel(x, y)).inHexadecimal().isEqualTo(colour));
    }

    void awaitText(String name, String part) {
        eventually(() -> assertThat(desk.text(name)).contains(part));
    }

    void awaitRunning() {
        int frames = inputs.size();
        eventually(() -> assertThat(inputs).hasSizeGreaterThan(frames + 3));
    }

    JDialog dialog() {
        for (Window window : desk.frame().getOwnedWindows()) {
            if (window instanceof JDialog dialog && dialog.isShowing()) {
                return dialog;
            }
        }
        throw new AssertionError("no dialog is open");
    }

    void choose(Path file) {
        eventually(() -> assertThat(onEventThread(() -> dialog().isShowing())).isTrue());
        onEventThread(() -> {
            JFileChooser chooser = (JFileChooser) dialog().getContentPane().getComponent(0);
            chooser.setSelectedFile(file.toFile());
            chooser.approveSelection();
            return chooser;
        });
    }
}
