package jobcon.vm.player.pads;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** A virtual SDL gamepad. Buttons and axes have SDL's numbers. */
public final class VirtualPad implements AutoCloseable {
    private final int id;
    private final long joystick;
    private boolean plugged = true;

    private VirtualPad(String name, int vendor, int product) {
        this(
                name,
                description -> description
                        .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                        .vendor_id((short) vendor)
                        .product_id((short) product)
                        .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                        .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1)));
    }

    private VirtualPad(String name, UnaryOperator<SDL_VirtualJoystickDesc> layout) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            id = SDLJoystick.SDL_AttachVirtualJoystick(layout.apply(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .name(stack.UTF8(name))));
        }
        joystick = SDLJoystick.SDL_OpenJoystick(id);
        assertThat(joystick).isNotZero();
    }

    public static VirtualPad xbox() {
        return new VirtualPad("Xbox Series X Controller", 0x045E, 0x0B12);
    }

    public static VirtualPad playStation() {
        return new VirtualPad("DualSense Wireless Controller", 0x054C, 0x0CE6);
    }

    public static VirtualPad nintendo() {
        return new VirtualPad("Nintendo Switch Pro Controller", 0x057E, 0x2009);
    }

    /** A joystick that SDL has no mapping for, with 24 buttons, 4 axes and a hat. */
    public static VirtualPad unmapped() {
        VirtualPad pad = new VirtualPad(
                "Homemade stick",
                description -> description.nbuttons((short) 24).naxes((short) 4).nhats((short) 1));
        assertThat(SDLGamepad.SDL_IsGamepad(pad.id)).isFalse();
        return pad;
    }

    /** Starts SDL as the product does, and gives the gamepads that it finds. It fails if SDL does. */
    public static List<GamepadInfo> startSdl() {
        CompletableFuture<List<GamepadState>> first = new CompletableFuture<>();
        GamepadPoller.Listener listener = new GamepadPoller.Listener() {
            @Override
            public void read(List<GamepadState> pads) {
                first.complete(pads);
            }

            @Override
            public void unavailable(String reason) {
                first.completeExceptionally(new AssertionError(reason));
            }
        };
        GamepadPoller.SYSTEM.add(listener);
        List<GamepadInfo> pads = first.join().stream().map(GamepadState::pad).toList();
        GamepadPoller.SYSTEM.remove(listener);
        return pads;
    }

    public static void assumeNoRealPad() {
        assumeTrue(startSdl().stream().noneMatch(pad -> isReal(pad.id())), "a real gamepad would take a player's seat");
    }

    private static boolean isReal(int id) {
        return SDLGamepad.SDL_IsGamepad(id) && !SDLJoystick.SDL_IsJoystickVirtual(id);
    }

    public void set(int button, boolean down) {
        assertThat(SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down))
                .isTrue();
    }

    /** From -1 to 1. A trigger rests at -1. */
    public void move(int axis, double position) {
        assertThat(SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, axis, (short) (position * Short.MAX_VALUE)))
                .isTrue();
    }

    public void tilt(int hatBits) {
        assertThat(SDLJoystick.SDL_SetJoystickVirtualHat(joystick, 0, (byte) hatBits))
                .isTrue();
    }

    public void unplug() {
        if (plugged) {
            plugged = false;
            SDLJoystick.SDL_DetachVirtualJoystick(id);
            SDLJoystick.SDL_CloseJoystick(joystick);
        }
    }

    @Override
    public void close() {
        unplug();
    }
}
