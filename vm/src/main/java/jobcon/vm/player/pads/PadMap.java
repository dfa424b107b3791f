package jobcon.vm.player.pads;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jobcon.vm.pad.PadButton;
import jobcon.vm.pad.Stick;

/** What one player's gamepad does. A control may have several buttons or none; a button has at most one control. */
public record PadMap(Stick stick, Map<PadButton, PadControl> controls) {
    public static final PadMap DEFAULT = byPosition();

    public PadMap {
        controls = Map.copyOf(controls);
    }

    public List<PadButton> buttonsOf(PadControl control) {
        return Stream.of(PadButton.values())
                .filter(button -> control.equals(controls.get(button)))
                .toList();
    }

    /** Gives a control exactly these buttons, taking them from whichever had them. */
    public PadMap with(PadControl control, List<PadButton> chosen) {
        Map<PadButton, PadControl> changed = new HashMap<>(controls);
        changed.values().removeIf(control::equals);
        chosen.forEach(button -> changed.put(button, control));
        return new PadMap(stick, changed);
    }

    public PadMap with(Stick chosen) {
        return new PadMap(chosen, controls);
    }

    /** Gives a control one more button. */
    public PadMap plus(PadControl control, PadButton button) {
        Map<PadButton, PadControl> changed = new HashMap<>(controls);
        changed.put(button, control);
        return new PadMap(stick, changed);
    }

    /** The bits of the controls that these buttons hold. */
    int bitsOf(Collection<PadButton> buttons) {
        int bits = 0;
        for (PadButton button : buttons) {
            PadControl control = controls.get(button);
            bits |= control == null ? 0 : control.bit();
        }
        return bits;
    }

    private static PadMap byPosition() {
        Map<PadButton, PadControl> controls = new HashMap<>();
        for (PadButton button : PadButton.values()) {
            for (PadControl control : PadControl.ALL) {
                if (control.bit() == button.byDefault()) {
                    controls.put(button, control);
                }
            }
        }
        return new PadMap(Stick.EIGHT_WAY, controls);
    }
}
