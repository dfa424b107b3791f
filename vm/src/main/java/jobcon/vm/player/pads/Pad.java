package jobcon.vm.player.pads;

/**
 * A gamepad that is plugged in.
 *
 * @param id new each time that it is plugged in
 * @param name as the device gives it
 */
public record Pad(int id, String name, PadKind kind) {}
