package jobcon.vm.player.pads;

import java.util.List;

/** Both players' gamepad bindings. Bindings belong to a player, not to a device. */
public record GamepadSettings(GamepadBindings first, GamepadBindings second) {
    public static final GamepadSettings DEFAULT = new GamepadSettings(GamepadBindings.DEFAULT, GamepadBindings.DEFAULT);
    public static final List<Integer> PLAYERS = List.of(1, 2);

    public GamepadBindings of(int player) {
        return player == 1 ? first : second;
    }

    public GamepadSettings with(int player, GamepadBindings map) {
        return player == 1 ? new GamepadSettings(map, second) : new GamepadSettings(first, map);
    }
}
