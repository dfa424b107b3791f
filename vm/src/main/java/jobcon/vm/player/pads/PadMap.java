package jobcon.vm.player.pads;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.spec.machine.Button;
import jobcon.vm.pad.JoystickInput;
import jobcon.vm.pad.JoystickInput.Part;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.PadInput;
import jobcon.vm.pad.Stick;

/**
 * One player's gamepad bindings. A control may have several inputs or none; an input has at most one control. Known
 * gamepads and a {@link PadKind#JOYSTICK} have separate bindings.
 */
public record PadMap(Stick stick, Map<PadInput, PadControl> controls) {
    public static final PadMap DEFAULT = byPosition();

    public PadMap {
        controls = Map.copyOf(controls);
    }

    public List<PadButton> buttonsOf(PadControl control) {
        return Stream.of(PadButton.values())
                .filter(button -> control.equals(controls.get(button)))
                .toList();
    }

    /** A control's inputs on a gamepad of this kind. */
    public List<? extends PadInput> inputsOf(PadControl control, PadKind kind) {
        if (kind != PadKind.JOYSTICK) {
            return buttonsOf(control);
        }
        return controls.keySet().stream()
                .filter(input -> kind.has(input) && control.equals(controls.get(input)))
                .map(JoystickInput.class::cast)
                .sorted(JoystickInput.ORDER)
                .toList();
    }

    /** Binds exactly these inputs to a control for this kind of gamepad, and unbinds them from other controls. */
    public PadMap with(PadControl control, PadKind kind, List<? extends PadInput> chosen) {
        Map<PadInput, PadControl> changed = new HashMap<>(controls);
        inputsOf(control, kind).forEach(changed::remove);
        chosen.forEach(input -> changed.put(input, control));
        return new PadMap(stick, changed);
    }

    public PadMap with(Stick chosen) {
        return new PadMap(chosen, controls);
    }

    /** Binds one more input to a control. */
    public PadMap plus(PadControl control, PadInput input) {
        Map<PadInput, PadControl> changed = new HashMap<>(controls);
        changed.put(input, control);
        return new PadMap(stick, changed);
    }

    /** The bits of the controls that these inputs are bound to. */
    int bitsOf(Collection<PadInput> inputs) {
        int bits = 0;
        for (PadInput input : inputs) {
            PadControl control = controls.get(input);
            bits |= control == null ? 0 : control.bit();
        }
        return bits;
    }

    private static PadMap byPosition() {
        Map<PadInput, PadControl> controls = new HashMap<>();
        for (PadButton button : PadButton.values()) {
            // A joystick's first ten buttons are guessed to be in the order of a standard gamepad's.
            JoystickInput numbered = new JoystickInput(Part.BUTTON, button.ordinal() + 1);
            for (PadControl control : PadControl.ALL) {
                if (control.bit() == button.byDefault()) {
                    controls.put(button, control);
                    if (button.compareTo(PadButton.START) <= 0) {
                        controls.put(numbered, control);
                    }
                }
            }
        }
        controls.put(new JoystickInput(Part.HAT_UP, 1), PadControl.of(Button.UP));
        controls.put(new JoystickInput(Part.HAT_DOWN, 1), PadControl.of(Button.DOWN));
        controls.put(new JoystickInput(Part.HAT_LEFT, 1), PadControl.of(Button.LEFT));
        controls.put(new JoystickInput(Part.HAT_RIGHT, 1), PadControl.of(Button.RIGHT));
        return new PadMap(Stick.EIGHT_WAY, controls);
    }
}
