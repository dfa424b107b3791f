package jobcon.vm.player;

import static java.awt.event.KeyEvent.VK_8;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_F11;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_M;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_Q;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_X;
import static jobcon.vm.player.Desk.onEventThread;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.swing.JButton;
import jobcon.spec.file.CartridgeFile;
import jobcon.spec.machine.ConsoleButton;
import org.junit.jupiter.api.Test;

/** The keyboard keeps reaching the game, whatever else the window shows. */
class PlayerKeysTest extends InPlayerWindow {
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
        desk.tap(VK_X);
        awaitText("keys.help", "Took X from player 1's B, which has none left.");
        desk.click(right);
        eventually(() -> assertThat(onEventThread(right::getText)).startsWith("Press"));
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
        JButton right = (JButton) desk.named("p1.right");
        desk.click(right);
        eventually(() -> assertThat(onEventThread(right::getText)).startsWith("Press"));
        desk.tap(VK_M);
        eventually(() -> assertThat(onEventThread(right::getText)).isEqualTo("M"));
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
        eventually(() -> assertThat(lastInput().pad1()).isEqualTo(ConsoleButton.RIGHT.bit()));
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
    void fullScreenFillsTheDisplayAndKeepsTheKeys() throws Exception {
        open();
        Rectangle before = onEventThread(() -> desk.screen().getBounds());
        Rectangle display = desk.frame().getGraphicsConfiguration().getBounds();
        Rectangle place = onEventThread(desk.frame()::getBounds);
        desk.tap(VK_F11);
        eventually(
                () -> assertThat(onEventThread(() -> desk.screen().getSize())).isEqualTo(display.getSize()));
        assertThat(desk.frame().getGraphicsConfiguration().getDevice().getFullScreenWindow())
                .isNull();
        desk.awaitFocus();
        desk.tap(VK_RIGHT);
        awaitPixel(102, 2, 0xFFFFFF);

        desk.tap(VK_ESCAPE);
        eventually(
                () -> assertThat(onEventThread(() -> desk.screen().getBounds())).isEqualTo(before));
        eventually(
                () -> assertThat(onEventThread(() -> desk.frame().getBounds())).isEqualTo(place));
        desk.awaitFocus();
    }
}
