package jobcon.vm.player.pads;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.vm.pad.PadButton;
import org.jspecify.annotations.Nullable;

/** A gamepad in a player's hands, and what they hold with it. */
final class Seat {
    private final Pad pad;

    /** Buttons that were pressed to be chosen. The game does not get them until they are pressed again. */
    private final Set<PadButton> spent = EnumSet.noneOf(PadButton.class);

    private Set<PadButton> down = Set.of();
    private int directions;
    private int held;
    private int tapped;
    private @Nullable Consumer<PadButton> chooser;

    Seat(Pad pad) {
        this.pad = pad;
    }

    Pad pad() {
        return pad;
    }

    void update(Reading reading, PadMap map) {
        Set<PadButton> playing = EnumSet.noneOf(PadButton.class);
        spent.retainAll(reading.down());
        for (PadButton button : reading.down()) {
            if (chooser != null && !down.contains(button)) {
                spent.add(button);
                chooser.accept(button);
                chooser = null;
            } else if (!spent.contains(button)) {
                playing.add(button);
            }
        }
        down = reading.down();
        directions = map.stick().directions(reading.x(), reading.y(), directions);
        int buttons = map.bitsOf(playing);
        tapped |= buttons & ~held;
        // The stick leaves no taps: passing from one direction to the next, a four-way one would hold both.
        held = buttons | directions;
    }

    /** The bits of the controls that are held now. */
    int held() {
        return held;
    }

    /** The same, with the buttons that were tapped since the last sample. */
    int sample() {
        int bits = held | tapped;
        tapped = 0;
        return bits;
    }

    /** The next button to be pressed goes here, and not to the game. */
    void choose(@Nullable Consumer<PadButton> next) {
        chooser = next;
    }
}
