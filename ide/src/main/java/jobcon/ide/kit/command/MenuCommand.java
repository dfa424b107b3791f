package jobcon.ide.kit.command;

import java.util.List;
import javax.swing.KeyStroke;
import jobcon.vm.player.desktop.ShortcutPlatform;

/**
 * The table of the IDE's commands, used by the menus, the tool bar and the command palette. A row has the menu, the
 * section in that menu, the label, the shortcuts and, if macOS reserves those, the shortcuts for macOS. No shortcut
 * uses Ctrl with Alt, because that is how AltGr types {@code [ ] @}.
 */
public enum MenuCommand {
    // spotless:off
    NEW_PROJECT(Menu.FILE, 0, "New Project…", "menu shift N"),
    NEW_FILE(Menu.FILE, 0, "New File…", "menu N"),
    NEW_FOLDER(Menu.FILE, 0, "New Folder…", ""),
    NEW_SHEET(Menu.FILE, 0, "New Sprite Sheet…", ""),
    NEW_MAP(Menu.FILE, 0, "New Map…", ""),
    NEW_SOUND(Menu.FILE, 0, "New Sound…", ""),
    OPEN(Menu.FILE, 0, "Open…", "menu O"),
    SAVE(Menu.FILE, 1, "Save", "menu S"),
    SAVE_AS(Menu.FILE, 1, "Save As…", ""),
    SAVE_ALL(Menu.FILE, 1, "Save All", "menu shift S"),
    RENAME_FILE(Menu.FILE, 2, "Rename File or Folder…", ""),
    DELETE_FILE(Menu.FILE, 2, "Delete File or Folder…", ""),
    IMPORT_MIDI(Menu.FILE, 2, "Import MIDI…", ""),
    EXPORT_CARTRIDGE(Menu.FILE, 2, "Export Cartridge…", "menu E"),
    EXPORT_WEB_PAGE(Menu.FILE, 2, "Export Web Page…", ""),
    EXPORT_JAR(Menu.FILE, 2, "Export Java Program…", ""),
    EXPORT_APPLICATION(Menu.FILE, 2, "Export Application…", ""),
    OPEN_INPUT(Menu.FILE, 3, "Open Input File…", ""),
    SAVE_INPUT(Menu.FILE, 3, "Save Run as Input File…", "menu shift E"),
    SAVE_GIF(Menu.FILE, 3, "Save Last 10 Seconds as GIF", "menu L"),
    CLOSE_TAB(Menu.FILE, 4, "Close Tab", "menu W"),
    CLOSE_PROJECT(Menu.FILE, 4, "Close Project", ""),
    SETTINGS(Menu.FILE, 5, "Settings…", "menu COMMA"),
    QUIT(Menu.FILE, 5, "Quit", "menu Q", ""),

    UNDO(Menu.EDIT, 0, "Undo", "menu Z"),
    REDO(Menu.EDIT, 0, "Redo", "menu shift Z, menu Y"),
    CUT(Menu.EDIT, 1, "Cut", "menu X"),
    COPY(Menu.EDIT, 1, "Copy", "menu C"),
    PASTE(Menu.EDIT, 1, "Paste", "menu V"),
    FIND(Menu.EDIT, 2, "Find", "menu F"),
    REPLACE(Menu.EDIT, 2, "Replace", "menu R"),
    FIND_NEXT(Menu.EDIT, 2, "Find Next", "F3"),
    FIND_PREVIOUS(Menu.EDIT, 2, "Find Previous", "shift F3"),
    FIND_IN_PROJECT(Menu.EDIT, 2, "Find in Project", "menu shift F"),
    REPLACE_IN_PROJECT(Menu.EDIT, 2, "Replace in Project", "menu shift R"),
    COMPLETE(Menu.EDIT, 3, "Complete", "ctrl SPACE", "alt ESCAPE, ctrl PERIOD"),
    QUICK_FIX(Menu.EDIT, 3, "Quick Fix…", "alt ENTER"),
    SIGNATURE_HELP(Menu.EDIT, 3, "Signature Help", "ctrl shift SPACE"),
    TOGGLE_COMMENT(Menu.EDIT, 3, "Toggle Comment", "menu SLASH, menu K"),
    FORMAT(Menu.EDIT, 3, "Format File", "menu shift I"),
    RENAME(Menu.EDIT, 3, "Rename…", "F2"),

    GO_TO_FILE(Menu.GO, 0, "Go to File…", "menu P"),
    GO_TO_SYMBOL(Menu.GO, 0, "Go to Symbol…", "menu T"),
    GO_TO_LINE(Menu.GO, 0, "Go to Line…", "menu G"),
    GO_TO_DEFINITION(Menu.GO, 1, "Go to Definition", "F12, menu B"),
    FIND_USES(Menu.GO, 1, "Find Uses", "shift F12"),
    WHO_WROTE(Menu.GO, 1, "Who Wrote This?", "menu shift W"),
    GO_BACK(Menu.GO, 1, "Back", "alt LEFT", "menu OPEN_BRACKET, ctrl MINUS"),
    GO_FORWARD(Menu.GO, 1, "Forward", "alt RIGHT", "menu CLOSE_BRACKET, ctrl shift MINUS"),
    NEXT_PROBLEM(Menu.GO, 2, "Next Problem", "F4"),
    NEXT_TAB(Menu.GO, 3, "Next Tab", "menu PAGE_DOWN"),
    PREVIOUS_TAB(Menu.GO, 3, "Previous Tab", "menu PAGE_UP"),
    OTHER_GROUP(Menu.GO, 3, "Other Side of the Split", "menu F6"),

    RUN(Menu.RUN, 0, "Run or Continue", "F5"),
    RUN_FILE(Menu.RUN, 0, "Run This File", ""),
    RESTART(Menu.RUN, 0, "Restart", "menu F5", "menu shift F5"),
    /** The game's screen binds the player's key to this, since that key is {@link #REPLACE} elsewhere. */
RESET(Menu.RUN, 0, "Reset", ""),
PAUSE(Menu.RUN, 0, "Pause", "F6"),
    STOP(Menu.RUN, 0, "Stop", "shift F5"),
    STEP_OVER(Menu.RUN, 1, "Step Over", "F10"),
    STEP_INTO(Menu.RUN, 1, "Step Into", "F11", "menu I"),
    STEP_OUT(Menu.RUN, 1, "Step Out", "shift F11", "menu U"),
    RUN_TO_CURSOR(Menu.RUN, 1, "Run to Cursor", "menu F10"),
    NEXT_TURN(Menu.RUN, 1, "Step to This Job's Next Turn", "F8"),
    NEXT_FRAME(Menu.RUN, 1, "Step to the Next Frame", "F7"),
    CONTINUE_BACKWARDS(Menu.RUN, 5, "Continue Backwards", "shift F6"),
    BACK_LINE(Menu.RUN, 5, "Step Back a Line", "shift F10"),
    BACK_INSTRUCTION(Menu.RUN, 5, "Step Back an Instruction", "menu F11", "menu shift F10"),
    BACK_TURN(Menu.RUN, 5, "Step Back to This Job's Last Turn", "shift F8"),
    BACK_FRAME(Menu.RUN, 5, "Step Back a Frame", "shift F7"),
    GO_TO_FRAME(Menu.RUN, 5, "Go to Frame", "menu shift G"),
    GO_TO_PRESENT(Menu.RUN, 5, "Go to the Present", "menu F7"),
    TOGGLE_BREAKPOINT(Menu.RUN, 2, "Toggle Breakpoint", "F9"),
    EDIT_BREAKPOINT(Menu.RUN, 2, "Edit Breakpoint…", "shift F9"),
    RUN_ALL_TESTS(Menu.RUN, 6, "Run All Tests", "menu shift T"),
    RUN_FAILED_TESTS(Menu.RUN, 6, "Run Failed Tests", ""),
    RUN_TEST(Menu.RUN, 6, "Run This Test", "menu F8"),
    DEBUG_TEST(Menu.RUN, 6, "Debug This Test", "menu shift F8"),
    TEST_COVERAGE(Menu.RUN, 6, "Show or Hide Test Coverage", ""),
    PLAYTEST(Menu.RUN, 6, "Playtest", ""),
    STOP_PLAYTEST(Menu.RUN, 6, "Stop the Playtest", ""),
    LIVE_EDIT(Menu.RUN, 3, "Edit While It Runs: On or Off", ""),
    NEVER_RUN(Menu.RUN, 3, "Show or Hide Lines Never Run", ""),
    FIND_RACES(Menu.RUN, 3, "Look for Races", ""),
    CONTROLS(Menu.RUN, 3, "Keys and Gamepads…", "menu shift J"),
    PLAY_SOUND(Menu.RUN, 3, "Play or Stop the Sound at the Caret", "menu ENTER"),
    MUTE(Menu.RUN, 3, "Mute", "menu M", "menu shift U"),
    POP_OUT_GAME(Menu.RUN, 3, "Pop the Game Out or In", ""),

    ALL_COMMANDS(Menu.VIEW, 0, "All Commands…", "menu shift P"),
    SPLIT_RIGHT(Menu.VIEW, 7, "Split Right", "menu BACK_SLASH"),
    SPLIT_DOWN(Menu.VIEW, 7, "Split Down", "menu shift BACK_SLASH"),
    MOVE_TO_OTHER_GROUP(Menu.VIEW, 7, "Move Tab to the Other Side", ""),
    UNSPLIT(Menu.VIEW, 7, "Unsplit", ""),
    SWITCH_TEXT(Menu.VIEW, 1, "Switch Map and Text", ""),
    TOGGLE_THEME(Menu.VIEW, 1, "Switch Light and Dark", ""),
    ZOOM_IN(Menu.VIEW, 1, "Zoom In", "menu EQUALS, menu PLUS, menu ADD"),
    ZOOM_OUT(Menu.VIEW, 1, "Zoom Out", "menu MINUS, menu SUBTRACT"),
    ZOOM_RESET(Menu.VIEW, 1, "Actual Size", "menu 0"),
    MAXIMIZE_PANEL(Menu.VIEW, 2, "Maximize or Restore Panel", "menu shift M", "menu shift ENTER"),
    WRITING_LAYOUT(Menu.VIEW, 2, "Writing Layout", ""),
    DEBUGGING_LAYOUT(Menu.VIEW, 2, "Debugging Layout", ""),
    ART_LAYOUT(Menu.VIEW, 2, "Art and Music Layout", ""),
    AUTOMATIC_LAYOUT(Menu.VIEW, 2, "Layout Follows the Work: On or Off", ""),
    RESET_LAYOUT(Menu.VIEW, 2, "Reset Layout", ""),

    TUTORIAL(Menu.HELP, 0, "Tutorial", ""),
    MANUAL(Menu.HELP, 0, "Manual", "F1"),
    CHEAT_SHEET(Menu.HELP, 0, "Cheat Sheet", ""),
    WELCOME(Menu.HELP, 0, "Welcome", "");
    // spotless:on

    /** The menus, from left to right. */
    public enum Menu {
        FILE,
        EDIT,
        GO,
        RUN,
        VIEW,
        HELP
    }

    private final Menu menu;
    private final int section;
    private final String label;
    private final String keys;
    private final String macKeys;

    MenuCommand(Menu menu, int section, String label, String keys) {
        this(menu, section, label, keys, keys);
    }

    MenuCommand(Menu menu, int section, String label, String keys, String macKeys) {
        this.menu = menu;
        this.section = section;
        this.label = label;
        this.keys = keys;
        this.macKeys = macKeys;
    }

    public Menu menu() {
        return menu;
    }

    public int section() {
        return section;
    }

    public String label() {
        return label;
    }

    /** The command's shortcuts, with the user's changes. Menus show the first. */
    public List<KeyStroke> keys() {
        return ActiveKeyBindings.get().of(this);
    }

    /** The default shortcuts. In the table, "menu" is Ctrl, or Command on macOS. */
    public List<KeyStroke> keys(ShortcutPlatform platform) {
        return platform.keys(keys, macKeys);
    }

    /** The first key as text, such as {@code Ctrl+Shift+P}. If the user has removed the keys, it is the label, so that a hint
     * such as "Press F5" still names the command. Empty for a command that never had a key.
     */
    public String keysText() {
        return keys().stream()
                .findFirst()
                .map(ShortcutPlatform.current()::displayText)
                .orElse(keys(ShortcutPlatform.current()).isEmpty() ? "" : label);
    }

    /** A text followed by the first key in brackets, if there is a key. */
    public String withKeys(String text) {
        return keys().isEmpty() ? text : text + "  (" + keysText() + ")";
    }
}
