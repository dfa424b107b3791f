package jobcon.vm.player;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static jobcon.vm.player.Desk.onEventThread;
import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Container;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReference;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.core.FrameInput;
import jobcon.vm.player.audio.FakeDevice;
import jobcon.vm.player.pads.VirtualPad;
import jobcon.vm.saves.GameKey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLGamepad;

/** A virtual gamepad in front of the real window. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class PlayerPadsTest {
    private final AtomicReference<FrameInput> input = new AtomicReference<>(FrameInput.NONE);
    private Desk desk;

    @Test
    void aPadPlaysAndIsRemapped(@TempDir Path home) throws Exception {
        desk = new Desk();
        VirtualPad.assumeNoRealPad();
        PlayerOptions options = new PlayerOptions()
                .folders(new UserFolders(home, home))
                .audio(new FakeDevice())
                .recorder((cartridge, savedData) -> input::set);
        Player player = Player.open(TestGames.BLUE, options);
        try (player;
                VirtualPad pad = VirtualPad.playStation()) {
            desk.awaitFocus();
            eventually(() -> assertThat(desk.text("padNotice")).endsWith("L1 inserts a coin."));
            pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, true);
            pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 0.8);
            pad.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 0.5);
            awaitInput(ConsoleButton.RIGHT.bit() | ConsoleButton.DOWN.bit());

            eventually(() -> assertThat(
                            onEventThread(() -> ((JLabel) ((Container) desk.named("Fire")).getComponent(0)).getText()))
                    .isEqualTo("Cross"));

            desk.tap(VK_F1);
            JComboBox<?> stick = (JComboBox<?>) desk.named("pad1.stick");
            eventually(() -> assertThat(onEventThread(stick::isShowing)).isTrue());
            onEventThread(() -> {
                stick.setSelectedItem("4 ways");
                return stick;
            });
            awaitCaption("pad1.a", "Cross");
            desk.click(desk.named("pad1.a"));
            awaitCaption("pad1.a", "Press a button…");
            desk.tap(VK_ESCAPE);
            awaitCaption("pad1.a", "Cross");
            desk.click(desk.named("pad1.a"));
            awaitCaption("pad1.a", "Press a button…");
            pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, true);
            awaitCaption("pad1.a", "Square");
            awaitCaption("pad1.x", "no button");
            assertThat(desk.text("pads.help")).isEqualTo("Took Square from player 1's X, which has none left.");
            pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, false);

            desk.tap(VK_ESCAPE);
            awaitInput(ConsoleButton.RIGHT.bit());
            // The release has been read by the time that this one has.
            pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_START, true);
            awaitInput(ConsoleButton.RIGHT.bit() | ConsoleButton.START.bit());
            pad.set(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, true);
            awaitInput(ConsoleButton.RIGHT.bit() | ConsoleButton.START.bit() | ConsoleButton.A.bit());

            pad.unplug();
            eventually(() -> assertThat(input).hasValue(FrameInput.NONE));
        }
        String game = GameKey.of(TestGames.BLUE, "").fileName();
        assertThat(home.resolve("controls/" + game + ".gamepads.txt"))
                .hasContent("version 1\np1.stick 4\np1.a WEST\np1.x\n");
        assertThat(home.resolve("gamepads.txt")).doesNotExist();
    }

    private void awaitInput(int pad) {
        eventually(() -> assertThat(input).hasValue(new FrameInput(pad, 0, true, 0, false)));
    }

    private void awaitCaption(String name, String text) {
        JButton button = (JButton) desk.named(name);
        eventually(() -> assertThat(onEventThread(button::getText)).isEqualTo(text));
    }
}
