package jobcon.ide.shell;

import io.github.andrewauclair.moderndocking.layouts.ApplicationLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JFrame;
import jobcon.ide.kit.PanelId;
import jobcon.ide.service.settings.IdeSettings;

/** Switches the dock between perspectives, and stores the user's adjustments to each. */
final class PerspectiveSwitcher {
    /** These belong to a task, not to a perspective: a switch neither opens nor closes them. */
    private static final List<PanelId> CARRIED = List.of(
            PanelId.PROBLEMS,
            PanelId.TESTS,
            PanelId.PLAYTEST,
            PanelId.SEARCH,
            PanelId.WHO,
            PanelId.VIDEO,
            PanelId.DISASSEMBLY,
            PanelId.MANUAL);

    private final JFrame window;
    private final DockManager dock;
    private final IdeSettings settings;
    private Perspective current = Perspective.WRITING;

    PerspectiveSwitcher(JFrame window, DockManager dock, IdeSettings settings) {
        this.window = window;
        this.dock = dock;
        this.settings = settings;
    }

    Perspective current() {
        return current;
    }

    /** Restores the perspective that was last in use. */
    void start() {
        current = Perspective.withId(settings.perspective()).orElse(Perspective.WRITING);
        if (stored(current).filter(dock::restoreAllWindows).isEmpty()) {
            dock.restoreAllWindows(dock.build(current::addDefaults));
        }
        if (current != Perspective.TUTORIAL && dock.isOpen(PanelId.TUTORIAL)) {
            // Release 0.1 stored the tutorial's layout in place of the user's.
            settings.setLayout(current.id(), settings.layoutWithoutTutorial().orElse(""));
            current = Perspective.TUTORIAL;
        }
    }

    void switchTo(Perspective next) {
        if (next == current) {
            return;
        }
        if (current != Perspective.TUTORIAL || dock.isOpen(PanelId.TUTORIAL)) {
            save();
        }
        if (next == Perspective.TUTORIAL) {
            settings.setPerspectiveBeforeTutorial(current.id());
        }
        current = next;
        settings.setPerspective(next.id());
        List<PanelId> open = CARRIED.stream().filter(dock::isOpen).toList();
        List<PanelId> inFront = Stream.of(PanelId.values())
                .filter(panel -> dock.isInFront(panel) && staysInFront(panel, next))
                .toList();
        dock.rearrange(() -> {
            if (stored(next).filter(dock::restoreMainWindow).isEmpty()) {
                dock.restoreMainWindow(dock.build(next::addDefaults));
            }
            CARRIED.stream().filter(panel -> !open.contains(panel)).forEach(dock::close);
            open.forEach(dock::openInBackground);
            inFront.forEach(dock::show);
        });
    }

    /** A click in Timeline, Log or Races stops the game, and that panel must not vanish from under the mouse. */
    private static boolean staysInFront(PanelId panel, Perspective next) {
        if (next == Perspective.DEBUGGING && panel.defaultPosition() == PanelId.DefaultPosition.BOTTOM) {
            return panel != PanelId.PROBLEMS;
        }
        return panel == PanelId.EDITOR || CARRIED.contains(panel);
    }

    /** Returns to the earlier perspective if the user has closed the tutorial. */
    void leaveClosedTutorial() {
        if (current == Perspective.TUTORIAL && !dock.isOpen(PanelId.TUTORIAL)) {
            switchTo(Perspective.withId(settings.perspectiveBeforeTutorial())
                    .filter(earlier -> earlier != Perspective.TUTORIAL)
                    .orElse(Perspective.WRITING));
        }
    }

    /** Gives the current perspective its default layout, with no popped-out panels. */
    void reset() {
        Rectangle bounds = window.getBounds();
        dock.restoreAllWindows(dock.build(current::addDefaults));
        window.setBounds(bounds);
    }

    void save() {
        leaveClosedTutorial();
        dock.save().ifPresent(layout -> {
            settings.setPerspective(current.id());
            settings.setLayout(current.id(), layout);
        });
    }

    private Optional<ApplicationLayout> stored(Perspective perspective) {
        return settings.layout(perspective.id()).flatMap(dock::parse);
    }
}
