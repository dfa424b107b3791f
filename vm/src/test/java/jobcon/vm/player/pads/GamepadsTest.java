package jobcon.vm.player.pads;

import static jobcon.vm.player.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import jobcon.spec.file.UserFolders;
import jobcon.spec.machine.Button;
import jobcon.vm.core.FrameInput;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.Stick;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLGamepad;

/** The real SDL, with its virtual pads. It needs no display. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GamepadsTest {
    private final List<String> notices = new CopyOnWriteArrayList<>();
    private final List<String> problems = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    @Test
    void twoPadsComeAndGo() {
        VirtualPad.assumeNoRealPad();
        try (Gamepads pads = start(PadThread.SYSTEM);
                VirtualPad first = VirtualPad.xbox();
                VirtualPad second = VirtualPad.playStation()) {
            first.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Math.cos(Math.toRadians(10)));
            first.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -Math.sin(Math.toRadians(10)));
            second.move(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -1);
            await(pads, Button.RIGHT.bit(), Button.UP.bit());
            assertThat(pads.seats().padOf(1).map(Pad::kind)).hasValue(PadKind.XBOX);
            assertThat(pads.seats().padOf(2).map(Pad::kind)).hasValue(PadKind.PLAYSTATION_5);

            first.unplug();
            await(pads, 0, Button.UP.bit());
            try (VirtualPad third = VirtualPad.nintendo()) {
                third.set(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
                await(pads, Button.A.bit(), Button.UP.bit());
                assertThat(pads.seats().padOf(1).map(Pad::kind)).hasValue(PadKind.NINTENDO);
            }
        }
    }

    @Test
    void eachOfSdlsButtonsArrivesAsItself() {
        VirtualPad.assumeNoRealPad();
        try (Gamepads pads = start(PadThread.SYSTEM);
                VirtualPad pad = VirtualPad.playStation()) {
            eventually(() -> assertThat(pads.seats().padOf(1)).isPresent());
            for (PadButton button : PadButton.values()) {
                CompletableFuture<PadButton> pressed = new CompletableFuture<>();
                pads.seats().choose(1, pressed::complete);
                if (button.name().endsWith("TRIGGER")) {
                    pad.move(sdlConstant("AXIS_" + button.name()), 1);
                } else {
                    pad.set(sdlConstant("BUTTON_" + button.name()), true);
                }
                assertThat(pressed.join()).isEqualTo(button);
            }
        }
    }

    @Test
    void ifSdlFailsEachWindowIsToldOnceAndTheKeysStillCount() {
        PadThread broken = new PadThread(new PadSource() {
            @Override
            public void open() throws IOException {
                throw new IOException("SDL did not load");
            }

            @Override
            public List<Reading> read() {
                throw new AssertionError("it is not open");
            }
        });
        String notice = "No gamepads (SDL did not load). The keyboard works.";
        FrameInput keys = new FrameInput(1, 2, true, 0, false);
        try (Gamepads pads = start(broken)) {
            eventually(() -> assertThat(notices).containsExactly(notice));
            pads.start();
            assertThat(notices).hasSize(1);
            assertThat(pads.addTo(keys)).isEqualTo(keys);
        }
        start(broken).close();
        assertThat(notices).containsExactly(notice, notice);
    }

    @Test
    void aFileThatCannotBeReadIsReportedAndLeftAlone() throws IOException {
        Path file = Files.writeString(home.resolve("gamepads.txt"), "version 2");
        try (Gamepads pads = start(PadThread.SYSTEM)) {
            pads.change(pads.settings().with(1, PadMap.DEFAULT.with(Stick.FOUR_WAY)));
            assertThat(pads.settings().of(1).stick()).isEqualTo(Stick.FOUR_WAY);
        }
        assertThat(problems).singleElement().asString().contains("gamepads.txt:1: error");
        assertThat(file).hasContent("version 2");
    }

    private Gamepads start(PadThread thread) {
        Gamepads pads = new Gamepads(
                thread,
                new UserFolders(home, home),
                Runnable::run,
                notices::add,
                (heading, text) -> problems.add(text));
        pads.start();
        return pads;
    }

    private static void await(Gamepads pads, int first, int second) {
        eventually(() ->
                assertThat(pads.addTo(FrameInput.NONE)).isEqualTo(new FrameInput(first, second, false, 0, false)));
    }

    private static int sdlConstant(String name) {
        try {
            return SDLGamepad.class.getField("SDL_GAMEPAD_" + name).getInt(null);
        } catch (ReflectiveOperationException unknown) {
            throw new AssertionError(unknown);
        }
    }
}
