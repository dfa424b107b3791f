package jobcon.vm.player;

import static java.awt.event.KeyEvent.VK_5;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static jobcon.vm.player.Desk.onEventThread;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.desktop.QuitResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JMenu;
import javax.swing.SwingUtilities;
import jobcon.spec.file.CartridgeFile;
import jobcon.vm.player.desktop.MacAppEvents;
import org.junit.jupiter.api.Test;

/** The menus, and what macOS sends from the application menu, the Dock and the Finder. */
class PlayerDesktopTest extends InPlayerWindow implements QuitResponse {
    private final List<String> answers = new CopyOnWriteArrayList<>();

    @Override
    public void performQuit() {
        answers.add("quit");
    }

    @Override
    public void cancelQuit() {
        answers.add("cancel");
    }

    @Test
    void escapeClosesAMenuBeforeAnythingElseAndTheGameGetsTheKeysBack() throws Exception {
        open();
        desk.tap(VK_F2);
        eventually(
                () -> assertThat(onEventThread(desk.named("dip3")::isShowing)).isTrue());
        JMenu file = desk.frame().getJMenuBar().getMenu(0);
        SwingUtilities.invokeAndWait(() -> file.doClick(0));
        eventually(() -> assertThat(onEventThread(desk.frame().getRootPane()::isFocusOwner))
                .isTrue());
        assertThat(onEventThread(file::isPopupMenuVisible)).isTrue();

        desk.tap(VK_ESCAPE);
        desk.awaitFocus();
        assertThat(onEventThread(file::isSelected)).isFalse();
        assertThat(onEventThread(desk.named("dip3")::isShowing)).isTrue();
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);
    }

    @Test
    void quitWritesTheSavedDataAndDoesNotCancelALogOut() throws Exception {
        Path save = home.resolve("blue.sav");
        options.saveFile(save);
        open();
        desk.tap(VK_5);
        eventually(() -> assertThat(inputs).anyMatch(input -> input.coin()));
        awaitRunning();
        SwingUtilities.invokeAndWait(() -> events().quit(this));

        player.awaitClose();
        assertThat(save).isNotEmptyFile();
        assertThat(answers).isEmpty();
    }

    @Test
    void aFileFromTheFinderIsPlayed() throws Exception {
        Path cart = home.resolve("green.cart");
        CartridgeFile.write(cart, TestGames.GREEN);
        open();
        SwingUtilities.invokeAndWait(() -> events().open(List.of(cart.toFile())));

        awaitPixel(128, 128, 0x00FF00);
        assertThat(System.getProperty("apple.awt.application.name")).isEqualTo("Jobcon");
    }

    @Test
    void anExportedGameHasItsOwnNameAndNoOpenCommand() throws Exception {
        options.singleGame();
        open();

        assertThat(System.getProperty("apple.awt.application.name")).isEqualTo("Blue");
        assertThat(desk.frame().getTitle()).isEqualTo("Blue");
        assertThat(desk.frame().getTransferHandler()).isNull();
        assertThat(desk.frame().getJMenuBar().getMenu(0).getItem(0).getText()).isEqualTo("Save Screenshot");
    }

    private MacAppEvents events() {
        return ((PlayerFrame) desk.frame()).appEvents();
    }
}
