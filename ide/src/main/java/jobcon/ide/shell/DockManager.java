package jobcon.ide.shell;

import io.github.andrewauclair.moderndocking.DockableTabPreference;
import io.github.andrewauclair.moderndocking.DockingRegion;
import io.github.andrewauclair.moderndocking.api.DockingAPI;
import io.github.andrewauclair.moderndocking.api.RootDockingPanelAPI;
import io.github.andrewauclair.moderndocking.api.WindowLayoutBuilderAPI;
import io.github.andrewauclair.moderndocking.event.DockingEvent;
import io.github.andrewauclair.moderndocking.event.DockingListener;
import io.github.andrewauclair.moderndocking.ext.ui.DockingUI;
import io.github.andrewauclair.moderndocking.layouts.ApplicationLayout;
import io.github.andrewauclair.moderndocking.layouts.WindowLayout;
import io.github.andrewauclair.moderndocking.settings.Settings;
import java.awt.Dimension;
import java.awt.Window;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.theme.Theme;

/**
 * Opens, closes, maximizes and arranges the dockable panels. It has its own instance of the docking library, because
 * the library's singleton cannot be initialized twice.
 */
public final class DockManager {
    private static final List<PanelId> FOLLOWING_THE_RUN =
            List.of(PanelId.LOG, PanelId.TIMELINE, PanelId.RACES, PanelId.PLAYTEST, PanelId.MEMORY);
    private static final double HALF = 0.5;
    private static final Dimension POPPED_OUT = new Dimension(560, 680);

    private final JFrame window;
    private final DockingAPI docking;
    private final DockLayouts layouts;
    private final RootDockingPanelAPI root;
    private final Map<PanelId, DockedPanel> panels = new EnumMap<>(PanelId.class);
    private final PanelMaximizer maximizer = new PanelMaximizer();
    private final DockingListener listener;
    private Optional<PanelId> maximized = Optional.empty();

    /** The layout as it was before the maximizer hid part of it. */
    private Optional<String> beforeMaximizing = Optional.empty();

    private boolean seen;
    private boolean rearranging;

    DockManager(JFrame window, Runnable changed) {
        this.window = window;
        Settings.setDefaultTabPreference(DockableTabPreference.TOP_ALWAYS);
        Settings.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        Settings.setActiveHighlighterEnabled(false);
        docking = new DockingAPI(window) {};
        layouts = new DockLayouts(docking);
        DockingUI.initialize();
        root = new RootDockingPanelAPI(docking, window) {};
        root.addHierarchyListener(event -> SwingUtilities.invokeLater(() -> seen |= root.isShowing()));
        for (PanelId panel : PanelId.values()) {
            panels.put(panel, new DockedPanel(panel, this::panelLeaving));
            docking.registerDockable(docked(panel));
        }
        docked(PanelId.MANUAL).addHierarchyListener(event -> SwingUtilities.invokeLater(this::fitManual));
        listener = event -> {
            if (event.getID() == DockingEvent.ID.UNDOCKED) {
                panelLeaving();
            }
            SwingUtilities.invokeLater(changed);
        };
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

    /** Whether the panel is open, and its tab is the selected one of its group. */
    boolean isInFront(PanelId panel) {
        return isOpen(panel) && docked(panel).isSelected();
    }

    /** The other panels in this panel's group of tabs. */
    Stream<PanelId> tabsBeside(PanelId panel) {
        return Stream.of(PanelId.values())
                .filter(other -> other != panel && docked(panel).sharesTabsWith(docked(other)));
    }

    /** Whether a window is the main window or that of a popped-out panel. */
    boolean owns(Window other) {
        return docking.getRootPanels().containsKey(other);
    }

    void show(PanelId panel) {
        if (isOpen(panel) && !maximizer.hides(docked(panel))) {
            docked(panel).selectTab();
            return;
        }
        boolean hiddenByManual = maximized.isEmpty() && maximizer.hides(docked(panel));
        if (!rearranging) {
            maximized = Optional.empty();
        }
        rearrange(() -> {
            if (hiddenByManual) {
                docked(PanelId.GAME).selectTab();
            }
            if (!isOpen(panel)) {
                dockAtDefaultPosition(panel);
            }
            docked(panel).selectTab();
        });
    }

    /** Brings an open panel's tab to the front, unless that would cover a panel that follows the run. */
    void showUnlessCovering(PanelId panel) {
        if (isOpen(panel)
                && tabsBeside(panel).filter(FOLLOWING_THE_RUN::contains).noneMatch(this::isInFront)) {
            docked(panel).selectTab();
        }
    }

    /** Opens a closed panel without covering another. */
    void openInBackground(PanelId panel) {
        if (!isOpen(panel)) {
            List<PanelId> inFront =
                    Stream.of(PanelId.values()).filter(this::isInFront).toList();
            rearrange(() -> {
                dockAtDefaultPosition(panel);
                inFront.forEach(other -> docked(other).selectTab());
            });
        }
    }

    public void close(PanelId panel) {
        if (isOpen(panel)) {
            rearrange(() -> docking.undock(docked(panel)));
        }
    }

    /** Gives a panel the whole window, or puts the other panels back if one has it. */
    void toggleMaximized(PanelId panel) {
        maximized = maximized.isPresent() ? Optional.empty() : Optional.of(panel);
        rearrange(() -> {});
    }

    Optional<PanelId> maximized() {
        return maximized;
    }

    void togglePoppedOut(PanelId panel) {
        boolean out = isOpen(panel) && !isInMainWindow(panel);
        close(panel);
        if (out) {
            show(panel);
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

    /** @param panelsAroundEditor adds to a layout that holds only the editor */
    ApplicationLayout build(UnaryOperator<WindowLayoutBuilderAPI> panelsAroundEditor) {
        return panelsAroundEditor
                .apply(new WindowLayoutBuilderAPI(docking, PanelId.EDITOR.name()) {})
                .buildApplicationLayout();
    }

    /** Reads a layout from {@link #save}. Empty for any other text. */
    Optional<ApplicationLayout> parse(String text) {
        return layouts.parse(text);
    }

    /** Arranges every window. Returns false if the layout is unusable. */
    boolean restoreAllWindows(ApplicationLayout layout) {
        maximized = Optional.empty();
        return tryLayout(() -> docking.getDockingState().restoreApplicationLayout(layout));
    }

    /** Arranges the main window, and leaves its bounds and the popped-out panels alone. Returns false if the layout is unusable. */
    boolean restoreMainWindow(ApplicationLayout layout) {
        Set<String> poppedOut = Stream.of(PanelId.values())
                .filter(panel -> panel != PanelId.EDITOR && isOpen(panel) && !isInMainWindow(panel))
                .map(PanelId::name)
                .collect(Collectors.toSet());
        return tryLayout(() -> {
            WindowLayout main = new WindowLayout(
                    layouts.without(poppedOut, layout.getMainFrameLayout().getRootNode())
                            .orElseThrow());
            docking.getDockingState().restoreWindowLayout(window, main);
            for (WindowLayout floating : layout.getFloatingFrameLayouts()) {
                Stream.of(PanelId.values())
                        .filter(panel ->
                                !isOpen(panel) && floating.getRootNode().findNode(panel.name()) != null)
                        .forEach(this::dockAtDefaultPosition);
            }
        });
    }

    private boolean tryLayout(Runnable restore) {
        seen &= root.isShowing();
        try {
            rearrange(restore);
        } catch (RuntimeException damaged) {
            return false;
        }
        return isOpen(PanelId.EDITOR);
    }

    /**
     * Serializes each window's bounds and panels. Empty until the dock has been shown, because the dividers are not set
     * before that.
     */
    Optional<String> save() {
        if (maximizer.isActive()) {
            return beforeMaximizing;
        }
        return seen ? Optional.of(layouts.serializeCurrent()) : Optional.empty();
    }

    /** Updates the closed panels, which are in no window and so would miss a theme change. */
    void restyle() {
        panels.values().stream().filter(panel -> !panel.isDisplayable()).forEach(SwingUtilities::updateComponentTreeUI);
    }

    void dispose() {
        rearranging = true;
        docking.removeDockingListener(listener);
        docking.uninitialize();
    }

    /** Makes changes to the docking in one step, keeping the focus, the caret's line and the maximized panel. */
    void rearrange(Runnable changes) {
        if (rearranging) {
            changes.run();
            return;
        }
        ViewAnchor anchor = ViewAnchor.of(window, docked(PanelId.EDITOR));
        rearranging = true;
        try {
            maximizer.restore();
            changes.run();
            panels.values().forEach(DockedPanel::styleTabs);
            if (root.isShowing()) {
                DockLayouts.placeNewDividers(root);
                window.validate();
            }
            maximized = maximized.filter(panel -> isInMainWindow(panel) && isInFront(panel));
            if (maximized.isPresent() || manualCoversGame()) {
                beforeMaximizing = save();
                maximizer.maximize(docked(maximized.orElse(PanelId.MANUAL)), maximized.isEmpty());
                window.validate();
            }
        } finally {
            rearranging = false;
        }
        anchor.restore(docked(PanelId.EDITOR));
    }

    /** The user is closing or dragging a panel, which needs the hidden panels back. */
    private void panelLeaving() {
        if (!rearranging) {
            maximized = Optional.empty();
            maximizer.restore();
        }
    }

    /** While the manual is in front of the game, it has the full height of that column. */
    private void fitManual() {
        if (!rearranging && maximized.isEmpty() && manualCoversGame() != maximizer.isActive()) {
            rearrange(() -> {});
        }
    }

    private boolean manualCoversGame() {
        return root.isShowing()
                && isInFront(PanelId.MANUAL)
                && docked(PanelId.MANUAL).sharesTabsWith(docked(PanelId.GAME));
    }

    private void dockAtDefaultPosition(PanelId panel) {
        PanelId.DefaultPosition position = panel.defaultPosition();
        Optional<PanelId> sibling = firstInMainWindow(position);
        if (sibling.isPresent()) {
            dock(panel, sibling.get(), DockingRegion.CENTER, HALF);
        } else if (position == PanelId.DefaultPosition.BOTTOM && isInMainWindow(PanelId.EDITOR)) {
            dock(panel, PanelId.EDITOR, DockingRegion.SOUTH, Perspective.BOTTOM_SHARE);
        } else if (position == PanelId.DefaultPosition.LOWER_RIGHT && isInMainWindow(PanelId.GAME)) {
            dock(panel, PanelId.GAME, DockingRegion.SOUTH, Perspective.BELOW_GAME_SHARE);
        } else if (panel == PanelId.GAME) {
            dockGameAboveRightColumn();
        } else {
            boolean left = position == PanelId.DefaultPosition.MIDDLE || position == PanelId.DefaultPosition.OWN_LAYOUT;
            docking.dock(docked(panel), window, left ? DockingRegion.WEST : DockingRegion.EAST, Perspective.SIDE_SHARE);
        }
    }

    /** The library cannot dock beside a split, so the panels at the right are taken out and put back below the game. */
    private void dockGameAboveRightColumn() {
        List<PanelId> column = Stream.of(PanelId.VARIABLES, PanelId.OUTLINE, PanelId.FILES)
                .filter(panel -> isInMainWindow(panel)
                        && SwingUtilities.convertPoint(docked(panel), 0, 0, root).x > root.getWidth() / 2)
                .toList();
        column.forEach(panel -> docking.undock(docked(panel)));
        docking.dock(docked(PanelId.GAME), window, DockingRegion.EAST, Perspective.SIDE_SHARE);
        if (column.isEmpty()) {
            return;
        }
        PanelId first = column.get(0);
        dock(first, PanelId.GAME, DockingRegion.SOUTH, Perspective.BELOW_GAME_SHARE);
        DockingRegion region = first == PanelId.OUTLINE ? DockingRegion.EAST : DockingRegion.CENTER;
        column.stream().skip(1).forEach(panel -> dock(panel, first, region, HALF));
        docked(first).selectTab();
    }

    private void dock(PanelId panel, PanelId beside, DockingRegion region, double share) {
        docking.dock(docked(panel), docked(beside), region, share);
    }

    /** Only the editor's own kind of panel may join its tabs, wherever the user has moved the others. */
    private Optional<PanelId> firstInMainWindow(PanelId.DefaultPosition position) {
        return Stream.of(PanelId.values())
                .filter(other -> other.defaultPosition() == position && isInMainWindow(other))
                .filter(other -> position == PanelId.DefaultPosition.MIDDLE
                        || !docked(other).sharesTabsWith(docked(PanelId.EDITOR)))
                .findFirst();
    }

    private boolean isInMainWindow(PanelId panel) {
        return isOpen(panel) && SwingUtilities.isDescendingFrom(docked(panel), root);
    }

    private DockedPanel docked(PanelId panel) {
        return Objects.requireNonNull(panels.get(panel));
    }
}
