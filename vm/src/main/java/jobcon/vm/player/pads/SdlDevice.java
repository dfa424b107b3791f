package jobcon.vm.player.pads;

import java.util.Optional;

/** A gamepad that is open in SDL, with a known layout or without. */
sealed interface SdlDevice permits SdlPad, SdlJoystick {
    /** An axis is a button from half way along, until it is back to {@link #RELEASED}. */
    double PRESSED = 0.5;

    double RELEASED = 0.4;

    boolean closeIfUnplugged();

    /** Empty while it should take no player's seat. */
    Optional<Reading> read();
}
