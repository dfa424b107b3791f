package jobcon.vm.player.pads;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jobcon.spec.machine.Button;
import jobcon.vm.pad.PadButton;
import jobcon.vm.player.keys.Control;

/**
 * A console input that a gamepad's button can be bound to: a pad button or the coin switch.
 *
 * @param bit a {@link Button#bit}, or {@link PadButton#COIN}
 */
public record PadControl(String name, int bit) {
    public static final PadControl COIN = new PadControl("coin", PadButton.COIN);

    /** The console's buttons, then the coin switch. */
    public static final List<PadControl> ALL = Stream.concat(
                    Stream.of(Button.values()).map(PadControl::of), Stream.of(COIN))
            .toList();

    public static PadControl of(Button button) {
        return new PadControl(button.name().toLowerCase(Locale.ROOT), button.bit());
    }

    public static PadControl of(Control key) {
        return key instanceof Control.Pad pad ? of(pad.button()) : COIN;
    }

    /** The same control, for a player at the keyboard. */
    public Control onKeyboard(int player) {
        return equals(COIN) ? new Control.Coin() : new Control.Pad(player, Button.values()[ALL.indexOf(this)]);
    }
}
