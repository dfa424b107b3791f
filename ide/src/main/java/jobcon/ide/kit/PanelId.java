package jobcon.ide.kit;

/** The table of the IDE's dockable panels. The View menu lists them in this order. */
public enum PanelId {
    FILES("Files", DefaultPosition.LOWER_RIGHT),
    OUTLINE("Outline", DefaultPosition.LOWER_RIGHT),
    EDITOR("Editor", DefaultPosition.MIDDLE),
    GAME("Game", DefaultPosition.UPPER_RIGHT),
    PROBLEMS("Problems", DefaultPosition.BOTTOM),
    TESTS("Tests", DefaultPosition.BOTTOM),
    PLAYTEST("Playtest", DefaultPosition.BOTTOM),
    JOBS("Jobs", DefaultPosition.BOTTOM),
    LOG("Log", DefaultPosition.BOTTOM),
    /** The cycles that each job uses in each frame. */
    TIMELINE("Timeline", DefaultPosition.BOTTOM),
    SEARCH("Search", DefaultPosition.BOTTOM),
    /** Who wrote, spawned or killed something. */
    WHO("Who Did It", DefaultPosition.BOTTOM),
    RACES("Races", DefaultPosition.BOTTOM),
    BREAKPOINTS("Breakpoints", DefaultPosition.BOTTOM),
    /** Registers, watches and variables. */
    VARIABLES("Variables", DefaultPosition.LOWER_RIGHT),
    MEMORY("Memory", DefaultPosition.BOTTOM),
    /** Sprite RAM, tiles, layers and palettes. */
    VIDEO("Video", DefaultPosition.MIDDLE),
    DISASSEMBLY("Disassembly", DefaultPosition.MIDDLE),
    MANUAL("Manual", DefaultPosition.UPPER_RIGHT),
    TUTORIAL("Tutorial", DefaultPosition.OWN_LAYOUT);

    /** Where a closed panel opens. Panels with the same position share tabs. */
    public enum DefaultPosition {
        UPPER_RIGHT,
        LOWER_RIGHT,
        MIDDLE,
        BOTTOM,
        /** The panel needs a whole side, so opening it switches to a separate layout. */
        OWN_LAYOUT
    }

    private final String title;
    private final DefaultPosition defaultPosition;

    PanelId(String title, DefaultPosition home) {
        this.title = title;
        this.defaultPosition = home;
    }

    public String title() {
        return title;
    }

    public DefaultPosition defaultPosition() {
        return defaultPosition;
    }
}
