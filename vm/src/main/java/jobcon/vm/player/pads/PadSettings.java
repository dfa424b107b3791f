package jobcon.vm.player.pads;

import java.util.List;

/** Both players' gamepad bindings. Bindings belong to a player, not to a device. */
public record PadSettings(PadMap first, PadMap second) {
    public static final PadSettings DEFAULT = new PadSettings(PadMap.DEFAULT, PadMap.DEFAULT);
    public static final List<Integer> PLAYERS = List.of(1, 2);

    public PadMap of(int player) {
        return player == 1 ? first : second;
    }

    public PadSettings with(int player, PadMap map) {
        return player == 1 ? new PadSettings(map, second) : new PadSettings(first, map);
    }
}
