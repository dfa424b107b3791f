package jobcon.vm.player.pads;

import java.util.Optional;

/** A gamepad that is open in SDL, with a known layout or without. */
sealed interface SdlDevice permits SdlMappedGamepad, SdlJoystick {
    /** An axis counts as a pressed button from this position until it falls below {@link #RELEASED}. */
    double PRESSED = 0.5;

    double RELEASED = 0.4;

    boolean closeIfUnplugged();

    /** Empty while the device should not be assigned to a player. */
    Optional<GamepadState> read();
}
