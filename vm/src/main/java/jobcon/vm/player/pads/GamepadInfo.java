package jobcon.vm.player.pads;

/**
 * A gamepad that is plugged in.
 *
 * @param id changes each time the gamepad is plugged in
 * @param name as reported by the device
 */
public record GamepadInfo(int id, String name, GamepadKind kind) {}
