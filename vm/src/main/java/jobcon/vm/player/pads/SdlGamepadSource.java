package jobcon.vm.player.pads;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.Configuration;

/** The gamepads that SDL finds. Its native library is not loaded before {@link #open}. */
final class SdlGamepadSource implements GamepadSource {
    private final Map<Integer, SdlDevice> opened = new LinkedHashMap<>();

    @Override
    public void open() throws IOException {
        try {
            // When it cannot load, LWJGL prints advice that is meant for programmers.
            Configuration.DEBUG_STREAM.set(
                    new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
            // SIGTERM and Ctrl+C stay with Java, whose shutdown hooks write the saved data.
            SDLHints.SDL_SetHintWithPriority(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDLHints.SDL_HINT_OVERRIDE);
            // SDL has no window here, so it never has the focus.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            // Enhanced reports break a PlayStation gamepad for DirectInput programs, until it is switched off.
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ENHANCED_REPORTS, "auto");
            if (!SDLInit.SDL_Init(SDLInit.SDL_INIT_GAMEPAD)) {
                throw new IOException("SDL did not start: " + SDLError.SDL_GetError());
            }
        } catch (LinkageError | RuntimeException unloadable) {
            throw new IOException("SDL did not load", unloadable);
        }
    }

    @Override
    public List<GamepadState> read() {
        SDLGamepad.SDL_UpdateGamepads();
        // The state is polled, so unread events would accumulate.
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        opened.values().removeIf(SdlDevice::closeIfUnplugged);
        IntBuffer ids = SDLJoystick.SDL_GetJoysticks();
        if (ids != null) {
            for (int i = 0; i < ids.limit(); i++) {
                opened.computeIfAbsent(
                        ids.get(i),
                        id -> SDLGamepad.SDL_IsGamepad(id) ? SdlMappedGamepad.open(id) : SdlJoystick.open(id));
            }
            SDLStdinc.SDL_free(ids);
        }
        return opened.values().stream()
                .flatMap(device -> device.read().stream())
                .toList();
    }
}
