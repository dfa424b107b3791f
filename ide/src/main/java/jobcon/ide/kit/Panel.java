package jobcon.ide.kit;

/** The parts of the window that can be docked. */
public enum Panel {
    FILES("Files"),
    OUTLINE("Outline"),
    EDITOR("Editor"),
    GAME("Game"),
    PROBLEMS("Problems"),
    JOBS("Jobs"),
    LOG("Log"),
    /** Where the cycles go. */
    TIMELINE("Timeline"),
    SEARCH("Search"),
    /** Who wrote, spawned or killed something. */
    WHO("Who Did It"),
    RACES("Races"),
    BREAKPOINTS("Breakpoints"),
    /** Registers, watches and variables. */
    VARIABLES("Variables"),
    MEMORY("Memory"),
    /** Sprite RAM, tiles, layers and palettes. */
    VIDEO("Video"),
    DISASSEMBLY("Disassembly"),
    MANUAL("Manual"),
    TUTORIAL("Tutorial");

    private final String title;

    Panel(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
