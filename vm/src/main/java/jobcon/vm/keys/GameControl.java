package jobcon.vm.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jobcon.spec.machine.ConsoleButton;

/** A console input that a key can be bound to: a pad button or the coin switch. */
public sealed interface GameControl {
    /** Its name in the settings file. */
    String id();

    /** The coin switch, then the first pad, then the second. */
    static List<GameControl> all() {
        List<GameControl> all = new ArrayList<>(List.of(new Coin()));
        for (int player = 1; player <= 2; player++) {
            for (ConsoleButton button : ConsoleButton.values()) {
                all.add(new Pad(player, button));
            }
        }
        return List.copyOf(all);
    }

    record Coin() implements GameControl {
        @Override
        public String id() {
            return "coin";
        }
    }

    /** @param player 1 or 2 */
    record Pad(int player, ConsoleButton button) implements GameControl {
        @Override
        public String id() {
            return "p" + player + "." + button.name().toLowerCase(Locale.ROOT);
        }
    }
}
