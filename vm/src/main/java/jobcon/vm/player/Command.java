package jobcon.vm.player;

import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import javax.swing.KeyStroke;

/** The window's commands. Each is on a function key or needs Ctrl (Command on macOS), so none takes a game's key. */
enum Command {
    OPEN("Open…", KeyEvent.VK_O),
    SCREENSHOT("Save Screenshot", KeyEvent.VK_F12),
    SAVE_GIF("Save Last 10 Seconds as GIF", KeyEvent.VK_F10),
    SAVE_INPUT("Save Run as Input File…", KeyEvent.VK_S),
    QUIT("Quit", KeyEvent.VK_Q),
    PAUSE("Pause", KeyEvent.VK_F5),
    STEP("Step One Frame", KeyEvent.VK_F6),
    RESET("Reset", KeyEvent.VK_R),
    AFRESH("Start Afresh", KeyEvent.VK_F8),
    QUICK_SAVE("Quick Save", KeyEvent.VK_F3),
    QUICK_LOAD("Quick Load", KeyEvent.VK_F7),
    MUTE("Mute", KeyEvent.VK_F9),
    KEYS("Keys and Gamepads", KeyEvent.VK_F1),
    DIP_SWITCHES("DIP Switches", KeyEvent.VK_F2),
    FULL_SCREEN("Full Screen", KeyEvent.VK_F11);

    private final String label;
    private final int key;

    Command(String label, int key) {
        this.label = label;
        this.key = key;
    }

    static KeyStroke withMenuKey(int key) {
        return KeyStroke.getKeyStroke(key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx());
    }

    String label() {
        return label;
    }

    KeyStroke shortcut() {
        return key >= KeyEvent.VK_F1 && key <= KeyEvent.VK_F12 ? KeyStroke.getKeyStroke(key, 0) : withMenuKey(key);
    }

    /** Whether its menu item has a tick. */
    boolean toggles() {
        return this == PAUSE || this == MUTE;
    }
}
