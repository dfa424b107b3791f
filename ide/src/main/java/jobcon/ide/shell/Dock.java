package jobcon.ide.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.andrewauclair.moderndocking.DockableTabPreference;
import io.github.andrewauclair.moderndocking.DockingRegion;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.api.RootDockingPanelAPI;
import io.github.andrewauclair.moderndocking.api.WindowLayoutBuilderAPI;
import io.github.andrewauclair.moderndocking.event.DockingListener;
import io.github.andrewauclair.moderndocking.ext.ui.DockingUI;
import io.github.andrewauclair.moderndocking.layouts.ApplicationLayout;
import io.github.andrewauclair.moderndocking.settings.Settings;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import javax.xml.stream.XMLStreamException;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Theme;

/**
 * Manages the layout of the dockable panels. It has its own instance of the docking library, because the library's
 * singleton cannot be initialized twice.
 */
final class Dock {
    private static final double LEFT_SHARE = 0.15;
    private static final double RIGHT_SHARE = 0.31;
    private static final double MIDDLE_SHARE = 0.6;
    private static final double BOTTOM_SHARE = 0.33;
    private static final List<Panel> FOLLOWING_THE_RUN = List.of(Panel.LOG, Panel.TIMELINE, Panel.RACES, Panel.MEMORY);
    private static final double TUTORIAL_SHARE = 0.315;
    private static final double GAME_BESIDE_TUTORIAL = 0.25;
    private static final Dimension POPPED_OUT = new Dimension(560, 680);

    private final JFrame window;
    private final jobcon.ide.workspace.Settings remembered;
    private final DockingAPI docking;
    private final RootDockingPanelAPI root;
    private final Map<Panel, DockedPanel> panels = new EnumMap<>(Panel.class);
    private final DockingListener listener;
    private boolean seen;

    Dock(JFrame window, jobcon.ide.workspace.Settings remembered, Runnable changed) {
        this.window = window;
        this.remembered = remembered;
        Settings.setDefaultTabPreference(DockableTabPreference.TOP_ALWAYS);
        Settings.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        Settings.setActiveHighlighterEnabled(false);
        docking = new DockingAPI(window) {};
        DockingUI.initialize();
        root = new RootDockingPanelAPI(docking, window) {};
        root.addHierarchyListener(event -> SwingUtilities.invokeLater(() -> seen |= root.isShowing()));
        for (Panel panel : Panel.values()) {
            panels.put(panel, new DockedPanel(panel, () -> {
                if (panel == Panel.TUTORIAL) {
                    SwingUtilities.invokeLater(this::leaveTutorial);
                }
            }));
            docking.registerDockable(docked(panel));
        }
        listener = event -> SwingUtilities.invokeLater(changed);
        docking.addDockingListener(listener);
    }

    JComponent view() {
        return root;
    }

    void fill(Panel panel, JComponent content) {
        docked(panel).add(content);
    }

    boolean isOpen(Panel panel) {
        return docking.isDocked(docked(panel));
    }

    /** Whether a window is the main window or that of a popped-out panel. */
    boolean owns(Window other) {
        return docking.getRootPanels().containsKey(other);
    }

    void show(Panel panel) {
        if (!isOpen(panel)) {
            putHome(panel);
        }
        docked(panel).selectTab();
    }

    void suggest(Panel panel) {
        boolean wouldCover = FOLLOWING_THE_RUN.stream()
                .map(this::docked)
                .anyMatch(other -> other.isShowing() && (!isOpen(panel) || other.sharesTabsWith(docked(panel))));
        if (!wouldCover) {
            show(panel);
        }
    }

    void close(Panel panel) {
        if (panel == Panel.TUTORIAL && isOpen(panel)) {
            leaveTutorial();
        } else {
            docking.undock(docked(panel));
        }
    }

    void togglePoppedOut(Panel panel) {
        boolean out = isOpen(panel) && !isInMainWindow(panel);
        close(panel);
        if (out) {
            putHome(panel);
            return;
        }
        docking.newWindow(docked(panel));
        Window own = SwingUtilities.getWindowAncestor(docked(panel));
        Dimension screen = own.getGraphicsConfiguration().getBounds().getSize();
        own.setSize(
                Math.min(Theme.scale(POPPED_OUT.width), screen.width),
                Math.min(Theme.scale(POPPED_OUT.height), screen.height));
        own.setLocationRelativeTo(window);
    }

    void reset() {
        WindowLayoutBuilderAPI upper = new WindowLayoutBuilderAPI(docking, Panel.EDITOR.name()) {};
        upper.dockToRoot(Panel.FILES.name(), DockingRegion.WEST, LEFT_SHARE / (1 - RIGHT_SHARE))
                .dock(Panel.OUTLINE.name(), Panel.FILES.name(), DockingRegion.SOUTH, 0.5);
        apply(withBottom(upper)
                .dockToRoot(Panel.GAME.name(), DockingRegion.EAST, RIGHT_SHARE)
                .dock(Panel.VARIABLES.name(), Panel.GAME.name(), DockingRegion.SOUTH, 0.4));
    }

    /** Restores a layout from {@link #save}. Any other text gives the default layout. */
    void restore(String text) {
        if (text.isEmpty()) {
            reset();
            return;
        }
        try {
            docking.getDockingState()
                    .restoreApplicationLayout(docking.getLayoutPersistence()
                            .loadApplicationLayoutFromInputStream(new ByteArrayInputStream(text.getBytes(UTF_8))));
        } catch (XMLStreamException | RuntimeException damaged) {
            reset();
        }
        if (!isOpen(Panel.EDITOR)) {
            reset();
        }
    }

    /**
     * Serializes each window's bounds and panels. Empty until the dock has been shown, because the dividers are not set
     * before that.
     */
    Optional<String> save() {
        if (!seen) {
            return Optional.empty();
        }
        ApplicationLayout layout = docking.getDockingState().getApplicationLayout();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            docking.getLayoutPersistence().saveLayoutToOutputStream(text, layout);
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException(impossible);
        }
        return Optional.of(text.toString(UTF_8));
    }

    /** Updates the closed panels, which are in no window and so would miss a theme change. */
    void restyle() {
        panels.values().stream().filter(panel -> !panel.isDisplayable()).forEach(SwingUtilities::updateComponentTreeUI);
    }

    void dispose() {
        docking.removeDockingListener(listener);
        docking.uninitialize();
    }

    /** The tutorial needs a whole side, so it has its own layout. The user's layout is restored when it closes. */
    private void openTutorial() {
        remembered.setLayoutWithoutTutorial(save().or(remembered::layout).orElse(""));
        inPlace(() -> apply(withBottom(new WindowLayoutBuilderAPI(docking, Panel.EDITOR.name()) {})
                .dockToRoot(Panel.GAME.name(), DockingRegion.EAST, GAME_BESIDE_TUTORIAL / (1 - TUTORIAL_SHARE))
                .dock(Panel.FILES.name(), Panel.GAME.name(), DockingRegion.SOUTH, 0.4)
                .dock(Panel.OUTLINE.name(), Panel.FILES.name())
                .dock(Panel.VARIABLES.name(), Panel.FILES.name())
                .dockToRoot(Panel.TUTORIAL.name(), DockingRegion.WEST, TUTORIAL_SHARE)));
        show(Panel.FILES);
    }

    private void leaveTutorial() {
        inPlace(() -> restore(remembered.layoutWithoutTutorial().orElse("")));
    }

    /** Keeps the window's current bounds, which restoring a layout would replace with older ones. */
    private void inPlace(Runnable arrange) {
        Rectangle bounds = window.getBounds();
        int state = window.getExtendedState();
        arrange.run();
        window.setBounds(bounds);
        window.setExtendedState(state);
    }

    private static WindowLayoutBuilderAPI withBottom(WindowLayoutBuilderAPI layout) {
        return layout.dockToRoot(Panel.PROBLEMS.name(), DockingRegion.SOUTH, BOTTOM_SHARE)
                .dock(Panel.JOBS.name(), Panel.PROBLEMS.name())
                .dock(Panel.LOG.name(), Panel.PROBLEMS.name())
                .dock(Panel.BREAKPOINTS.name(), Panel.PROBLEMS.name())
                .dock(Panel.TIMELINE.name(), Panel.PROBLEMS.name());
    }

    private void apply(WindowLayoutBuilderAPI layout) {
        docking.getDockingState().restoreApplicationLayout(layout.buildApplicationLayout());
        show(Panel.PROBLEMS);
    }

    private void putHome(Panel panel) {
        switch (panel.home()) {
            case LEFT -> putAmongNeighbours(panel, DockingRegion.WEST, LEFT_SHARE);
            case RIGHT -> putAmongNeighbours(panel, DockingRegion.EAST, RIGHT_SHARE);
            case MIDDLE -> putAmongNeighbours(panel, DockingRegion.NORTH, MIDDLE_SHARE);
            case BOTTOM -> putAmongNeighbours(panel, DockingRegion.SOUTH, BOTTOM_SHARE);
            case OWN_LAYOUT -> openTutorial();
        }
    }

    /** If no panel with the same home is open, docks the panel at the given edge of the window. */
    private void putAmongNeighbours(Panel panel, DockingRegion edge, double share) {
        List<Panel> sameHome = Stream.of(Panel.values())
                .filter(other -> other.home() == panel.home())
                .toList();
        Optional<Panel> neighbour =
                sameHome.stream().filter(this::isInMainWindow).findFirst();
        if (neighbour.isEmpty()) {
            docking.dock(docked(panel), window, edge, share);
        } else if (edge == DockingRegion.WEST || edge == DockingRegion.EAST) {
            boolean upper = sameHome.indexOf(panel) == 0;
            DockingRegion side = upper ? DockingRegion.NORTH : DockingRegion.SOUTH;
            docking.dock(docked(panel), docked(neighbour.get()), side, upper ? 0.6 : 0.4);
        } else {
            docking.dock(docked(panel), docked(neighbour.get()), DockingRegion.CENTER);
        }
    }

    private boolean isInMainWindow(Panel panel) {
        return isOpen(panel) && SwingUtilities.isDescendingFrom(docked(panel), root);
    }

    private DockedPanel docked(Panel panel) {
        return Objects.requireNonNull(panels.get(panel));
    }
}
