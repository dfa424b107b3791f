package jobcon.vm.player.keys;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import jobcon.spec.machine.Button;

/** A console input that a key can be bound to: a pad button or the coin switch. */
public sealed interface Control {
    /** Its name in the settings file. */
    String id();

    /** The coin switch, then the first pad, then the second. */
    static List<Control> all() {
        List<Control> all = new ArrayList<>(List.of(new Coin()));
        for (int player = 1; player <= 2; player++) {
            for (Button button : Button.values()) {
                all.add(new Pad(player, button));
            }
        }
        return List.copyOf(all);
    }

    record Coin() implements Control {
        @Override
        public String id() {
            return "coin";
        }
    }

    /** @param player 1 or 2 */
    record Pad(int player, Button button) implements Control {
        @Override
        public String id() {
            return "p" + player + "." + button.name().toLowerCase(Locale.ROOT);
        }
    }
}
