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
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.service.settings.IdeSettings;

/**
 * Manages the layout of the dockable panels. It has its own instance of the docking library, because the library's
 * singleton cannot be initialized twice.
 */
public final class DockManager {
    private static final double LEFT_SHARE = 0.15;
    private static final double RIGHT_SHARE = 0.31;
    private static final double MIDDLE_SHARE = 0.6;
    private static final double BOTTOM_SHARE = 0.33;
    private static final List<PanelId> FOLLOWING_THE_RUN =
            List.of(PanelId.LOG, PanelId.TIMELINE, PanelId.RACES, PanelId.MEMORY);
    private static final double TUTORIAL_SHARE = 0.315;
    private static final double GAME_BESIDE_TUTORIAL = 0.25;
    private static final Dimension POPPED_OUT = new Dimension(560, 680);

    private final JFrame window;
    private final IdeSettings settings;
    private final DockingAPI docking;
    private final RootDockingPanelAPI root;
    private final Map<PanelId, DockedPanel> panels = new EnumMap<>(PanelId.class);
    private final DockingListener listener;
    private boolean seen;

    DockManager(JFrame window, IdeSettings settings, Runnable changed) {
        this.window = window;
        this.settings = settings;
        Settings.setDefaultTabPreference(DockableTabPreference.TOP_ALWAYS);
        Settings.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        Settings.setActiveHighlighterEnabled(false);
        docking = new DockingAPI(window) {};
        DockingUI.initialize();
        root = new RootDockingPanelAPI(docking, window) {};
        root.addHierarchyListener(event -> SwingUtilities.invokeLater(() -> seen |= root.isShowing()));
        for (PanelId panel : PanelId.values()) {
            panels.put(panel, new DockedPanel(panel, () -> {
                if (panel == PanelId.TUTORIAL) {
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

    void fill(PanelId panel, JComponent content) {
        docked(panel).add(content);
    }

    public boolean isOpen(PanelId panel) {
        return docking.isDocked(docked(panel));
    }

    /** Whether a window is the main window or that of a popped-out panel. */
    boolean owns(Window other) {
        return docking.getRootPanels().containsKey(other);
    }

    void show(PanelId panel) {
        if (!isOpen(panel)) {
            dockAtDefaultPosition(panel);
        }
        docked(panel).selectTab();
    }

    void showUnlessCovering(PanelId panel) {
        boolean wouldCover = FOLLOWING_THE_RUN.stream()
                .map(this::docked)
                .anyMatch(other -> other.isShowing() && (!isOpen(panel) || other.sharesTabsWith(docked(panel))));
        if (!wouldCover) {
            show(panel);
        }
    }

    public void close(PanelId panel) {
        if (panel == PanelId.TUTORIAL && isOpen(panel)) {
            leaveTutorial();
        } else {
            docking.undock(docked(panel));
        }
    }

    void togglePoppedOut(PanelId panel) {
        boolean out = isOpen(panel) && !isInMainWindow(panel);
        close(panel);
        if (out) {
            dockAtDefaultPosition(panel);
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
        WindowLayoutBuilderAPI upper = new WindowLayoutBuilderAPI(docking, PanelId.EDITOR.name()) {};
        upper.dockToRoot(PanelId.FILES.name(), DockingRegion.WEST, LEFT_SHARE / (1 - RIGHT_SHARE))
                .dock(PanelId.OUTLINE.name(), PanelId.FILES.name(), DockingRegion.SOUTH, 0.5);
        apply(withBottom(upper)
                .dockToRoot(PanelId.GAME.name(), DockingRegion.EAST, RIGHT_SHARE)
                .dock(PanelId.VARIABLES.name(), PanelId.GAME.name(), DockingRegion.SOUTH, 0.4));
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
        if (!isOpen(PanelId.EDITOR)) {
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
        settings.setLayoutWithoutTutorial(save().or(settings::layout).orElse(""));
        keepingWindowBounds(() -> apply(withBottom(new WindowLayoutBuilderAPI(docking, PanelId.EDITOR.name()) {})
                .dockToRoot(PanelId.GAME.name(), DockingRegion.EAST, GAME_BESIDE_TUTORIAL / (1 - TUTORIAL_SHARE))
                .dock(PanelId.FILES.name(), PanelId.GAME.name(), DockingRegion.SOUTH, 0.4)
                .dock(PanelId.OUTLINE.name(), PanelId.FILES.name())
                .dock(PanelId.VARIABLES.name(), PanelId.FILES.name())
                .dockToRoot(PanelId.TUTORIAL.name(), DockingRegion.WEST, TUTORIAL_SHARE)));
        show(PanelId.FILES);
    }

    private void leaveTutorial() {
        keepingWindowBounds(() -> restore(settings.layoutWithoutTutorial().orElse("")));
    }

    /** Keeps the window's current bounds, which restoring a layout would replace with older ones. */
    private void keepingWindowBounds(Runnable arrange) {
        Rectangle bounds = window.getBounds();
        int state = window.getExtendedState();
        arrange.run();
        window.setBounds(bounds);
        window.setExtendedState(state);
    }

    private static WindowLayoutBuilderAPI withBottom(WindowLayoutBuilderAPI layout) {
        return layout.dockToRoot(PanelId.PROBLEMS.name(), DockingRegion.SOUTH, BOTTOM_SHARE)
                .dock(PanelId.JOBS.name(), PanelId.PROBLEMS.name())
                .dock(PanelId.LOG.name(), PanelId.PROBLEMS.name())
                .dock(PanelId.BREAKPOINTS.name(), PanelId.PROBLEMS.name())
                .dock(PanelId.TIMELINE.name(), PanelId.PROBLEMS.name());
    }

    private void apply(WindowLayoutBuilderAPI layout) {
        docking.getDockingState().restoreApplicationLayout(layout.buildApplicationLayout());
        show(PanelId.PROBLEMS);
    }

    private void dockAtDefaultPosition(PanelId panel) {
        switch (panel.defaultPosition()) {
            case LEFT -> putAmongNeighbours(panel, DockingRegion.WEST, LEFT_SHARE);
            case RIGHT -> putAmongNeighbours(panel, DockingRegion.EAST, RIGHT_SHARE);
            case MIDDLE -> putAmongNeighbours(panel, DockingRegion.NORTH, MIDDLE_SHARE);
            case BOTTOM -> putAmongNeighbours(panel, DockingRegion.SOUTH, BOTTOM_SHARE);
            case OWN_LAYOUT -> openTutorial();
        }
    }

    /** If no panel with the same home is open, docks the panel at the given edge of the window. */
    private void putAmongNeighbours(PanelId panel, DockingRegion edge, double share) {
        List<PanelId> sameHome = Stream.of(PanelId.values())
                .filter(other -> other.defaultPosition() == panel.defaultPosition())
                .toList();
        Optional<PanelId> neighbour =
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

    private boolean isInMainWindow(PanelId panel) {
        return isOpen(panel) && SwingUtilities.isDescendingFrom(docked(panel), root);
    }

    private DockedPanel docked(PanelId panel) {
        return Objects.requireNonNull(panels.get(panel));
    }
}
