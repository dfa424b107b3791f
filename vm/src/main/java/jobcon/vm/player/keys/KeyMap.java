package jobcon.vm.player.keys;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.spec.machine.Button;

/** The key bindings. A control may have several keys or none; a key has at most one control. */
public record KeyMap(Map<Control, List<Integer>> keys) {
    /** X and C are neighbours on QWERTY, QWERTZ and AZERTY, and the second player's letters are alike on all three. */
    public static final KeyMap DEFAULT = new KeyMap(Map.of())
            .with(new Control.Coin(), List.of(KeyEvent.VK_5))
            .pad(1, Button.UP, KeyEvent.VK_UP)
            .pad(1, Button.DOWN, KeyEvent.VK_DOWN)
            .pad(1, Button.LEFT, KeyEvent.VK_LEFT)
            .pad(1, Button.RIGHT, KeyEvent.VK_RIGHT)
            .pad(1, Button.A, KeyEvent.VK_Z, KeyEvent.VK_C, KeyEvent.VK_SPACE)
            .pad(1, Button.B, KeyEvent.VK_X)
            .pad(1, Button.X, KeyEvent.VK_S)
            .pad(1, Button.Y, KeyEvent.VK_D)
            .pad(1, Button.START, KeyEvent.VK_ENTER, KeyEvent.VK_1)
            .pad(1, Button.SELECT, KeyEvent.VK_BACK_SPACE)
            .pad(2, Button.UP, KeyEvent.VK_I)
            .pad(2, Button.DOWN, KeyEvent.VK_K)
            .pad(2, Button.LEFT, KeyEvent.VK_J)
            .pad(2, Button.RIGHT, KeyEvent.VK_L)
            .pad(2, Button.A, KeyEvent.VK_G)
            .pad(2, Button.B, KeyEvent.VK_H)
            .pad(2, Button.X, KeyEvent.VK_R)
            .pad(2, Button.Y, KeyEvent.VK_T)
            .pad(2, Button.START, KeyEvent.VK_2)
            .pad(2, Button.SELECT, KeyEvent.VK_O);

    public KeyMap {
        keys = Map.copyOf(keys);
    }

    public List<Integer> keysOf(Control control) {
        return keys.getOrDefault(control, List.of());
    }

    public Optional<Control> controlOf(int key) {
        return keys.keySet().stream()
                .filter(control -> keysOf(control).contains(key))
                .findFirst();
    }

    /** Binds exactly these keys to a control, and unbinds them from other controls. */
    public KeyMap with(Control control, List<Integer> chosen) {
        Map<Control, List<Integer>> changed = new HashMap<>();
        keys.forEach((other, old) -> changed.put(
                other, old.stream().filter(key -> !chosen.contains(key)).toList()));
        changed.put(control, chosen.stream().distinct().toList());
        return new KeyMap(changed);
    }

    /** Binds one more key to a control. */
    public KeyMap plus(Control control, int key) {
        List<Integer> more = new ArrayList<>(keysOf(control));
        more.add(key);
        return with(control, more);
    }

    private KeyMap pad(int player, Button button, Integer... chosen) {
        return with(new Control.Pad(player, button), List.of(chosen));
    }
}
