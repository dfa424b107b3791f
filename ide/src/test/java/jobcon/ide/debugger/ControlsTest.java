package jobcon.ide.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import javax.swing.JButton;
import javax.swing.JTabbedPane;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.shell.IdeRig;
import jobcon.vm.saves.GameKey;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;

/** Keys and a virtual gamepad, in the real window. */
class ControlsTest {
    private static final String GAME = """
                    .title  "Range"
                    .control PAD_A, "fire"
                    .control PAD_B, "duck"
            .main
            @frame: wait
                    test    [PAD1], PAD_A
                    beq     @frame
                    nop     ; fired
                    jmp     @frame
            .end
            """;

    @Test
    void whatIsChosenInTheDialogPlaysTheGameAndIsKept(@TempDir Path temp) {
        try (Desk desk = Desk.withSource(temp, GAME)) {
            IdeRig rig = desk.rig();
            desk.toggleBreakpoint("fired");
            desk.play();
            rig.perform(MenuCommand.CONTROLS);
            JButton key = rig.part("p1.b", JButton.class);
            rig.robot().click(key);
            rig.await("it listens", () -> key.isFocusOwner() && key.getText().equals("Press a key…"));
            rig.robot().pressAndReleaseKey(KeyEvent.VK_V);
            rig.await("the key is taken", () -> key.getText().equals("V"));

            JTabbedPane tabs = rig.part("controls", JTabbedPane.class);
            rig.run(() -> tabs.setSelectedIndex(1));
            rig.await("SDL has started", () -> SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) != 0);
            assumeFalse(SDLGamepad.SDL_HasGamepad(), "a real gamepad would take the first seat");
            int id = plugIn();
            long pad = SDLJoystick.SDL_OpenJoystick(id);
            try {
                JButton fire = rig.part("pad1.a", JButton.class);
                rig.click("pad1.a");
                rig.await("it listens", () -> fire.getText().equals("Press a button…"));
                SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, true);
                rig.await("the button is taken", () -> !fire.getText().equals("Press a button…"));
                SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, false);
                SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, true);
                rig.await("the release has been read", rig.part("pad1.b", JButton.class)::isSelected);
                rig.answer("Close");

                desk.untilStop(
                        () -> SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, true));
            } finally {
                SDLJoystick.SDL_DetachVirtualJoystick(id);
                SDLJoystick.SDL_CloseJoystick(pad);
            }
        }
        Path settings = IdeRig.folders(temp).settings().resolve("controls");
        String game = new GameKey(GameKey.Kind.TITLE, "Range").fileName();
        assertThat(settings.resolve(game + ".keys.txt")).content().contains("p1.b V\n");
        assertThat(settings.resolve(game + ".gamepads.txt")).content().contains("p1.a NORTH\n");
    }

    private static int plugIn() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return SDLJoystick.SDL_AttachVirtualJoystick(SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH + 1))
                    .name(stack.UTF8("Test pad")));
        }
    }
}
