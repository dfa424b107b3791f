package jobcon.vm.player.pads;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import jobcon.spec.machine.Button;
import jobcon.vm.pad.PadButton;

/**
 * Something that a gamepad's button can hold down for its player.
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
}
