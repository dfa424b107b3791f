package jobcon.ide.kit;

/** The table of the IDE's dockable panels. The View menu lists them in this order. */
public enum Panel {
    FILES("Files", Home.LEFT),
    OUTLINE("Outline", Home.LEFT),
    EDITOR("Editor", Home.MIDDLE),
    GAME("Game", Home.RIGHT),
    PROBLEMS("Problems", Home.BOTTOM),
    JOBS("Jobs", Home.BOTTOM),
    LOG("Log", Home.BOTTOM),
    /** The cycles that each job uses in each frame. */
    TIMELINE("Timeline", Home.BOTTOM),
    SEARCH("Search", Home.BOTTOM),
    /** Who wrote, spawned or killed something. */
    WHO("Who Did It", Home.BOTTOM),
    RACES("Races", Home.BOTTOM),
    BREAKPOINTS("Breakpoints", Home.BOTTOM),
    /** Registers, watches and variables. */
    VARIABLES("Variables", Home.RIGHT),
    MEMORY("Memory", Home.BOTTOM),
    /** Sprite RAM, tiles, layers and palettes. */
    VIDEO("Video", Home.MIDDLE),
    DISASSEMBLY("Disassembly", Home.MIDDLE),
    MANUAL("Manual", Home.MIDDLE),
    TUTORIAL("Tutorial", Home.OWN_LAYOUT);

    /** Where a closed panel opens. Panels at a side are stacked vertically; the others share tabs. */
    public enum Home {
        LEFT,
        RIGHT,
        MIDDLE,
        BOTTOM,
        /** The panel needs a whole side, so opening it switches to a separate layout. */
        OWN_LAYOUT
    }

    private final String title;
    private final Home home;

    Panel(String title, Home home) {
        this.title = title;
        this.home = home;
    }

    public String title() {
        return title;
    }

    public Home home() {
        return home;
    }
}
