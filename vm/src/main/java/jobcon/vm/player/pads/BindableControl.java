package jobcon.vm.player.pads;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jobcon.spec.machine.ConsoleButton;
import jobcon.vm.keys.GameControl;
import jobcon.vm.pad.GamepadButton;

/**
 * A console input that a gamepad's button can be bound to: a pad button or the coin switch.
 *
 * @param bit a {@link ConsoleButton#bit}, or {@link GamepadButton#COIN}
 */
public record BindableControl(String name, int bit) {
    public static final BindableControl COIN = new BindableControl("coin", GamepadButton.COIN);

    /** The console's buttons, then the coin switch. */
    public static final List<BindableControl> ALL = Stream.concat(
                    Stream.of(ConsoleButton.values()).map(BindableControl::of), Stream.of(COIN))
            .toList();

    public static BindableControl of(ConsoleButton button) {
        return new BindableControl(button.name().toLowerCase(Locale.ROOT), button.bit());
    }

    public static BindableControl of(GameControl key) {
        return key instanceof GameControl.Pad pad ? of(pad.button()) : COIN;
    }

    /** The same control, for a player at the keyboard. */
    public GameControl onKeyboard(int player) {
        return equals(COIN)
                ? new GameControl.Coin()
                : new GameControl.Pad(player, ConsoleButton.values()[ALL.indexOf(this)]);
    }
}
