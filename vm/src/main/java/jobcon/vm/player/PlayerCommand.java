package jobcon.vm.player;

import java.util.List;
import javax.swing.KeyStroke;
import jobcon.vm.player.desktop.ShortcutPlatform;

/**
 * The player's menu commands. Each uses a function key or Ctrl (Command on macOS), so none conflicts with a game's key.
 */
public enum PlayerCommand {
    OPEN("Open…", "menu O"),
    SCREENSHOT("Save Screenshot", "F12"),
    SAVE_GIF("Save Last 10 Seconds as GIF", "F10"),
    SAVE_INPUT("Save Run as Input File…", "menu S"),
    QUIT("Quit", "menu Q", ""),
    PAUSE("Pause", "F5"),
    STEP("Step One Frame", "F6"),
    RESET("Reset", "menu R"),
    AFRESH("Start Afresh", "F8"),
    QUICK_SAVE("Quick Save", "F3"),
    QUICK_LOAD("Quick Load", "F7"),
    MUTE("Mute", "F9"),
    KEYS("Keys and Gamepads", "F1"),
    DIP_SWITCHES("DIP Switches", "F2"),
    FULL_SCREEN("Full Screen", "F11, alt ENTER", "menu F, alt ENTER");

    private final String label;
    private final String keys;
    private final String macKeys;

    PlayerCommand(String label, String keys) {
        this(label, keys, keys);
    }

    /** For a command whose usual key is reserved by macOS. */
    PlayerCommand(String label, String keys, String macKeys) {
        this.label = label;
        this.keys = keys;
        this.macKeys = macKeys;
    }

    /** The key that flips a DIP switch, counted from 0. */
    public static KeyStroke dipKey(ShortcutPlatform platform, int bit) {
        return platform.key("menu " + (bit + 1));
    }

    String label() {
        return label;
    }

    /** The command's shortcuts. Menus show the first. */
    public List<KeyStroke> keys(ShortcutPlatform platform) {
        return platform.keys(keys, macKeys);
    }

    /** Whether its menu item has a tick. */
    boolean toggles() {
        return this == PAUSE || this == MUTE;
    }
}
