package jobcon.ide.debugger.playtest;

import java.awt.event.HierarchyEvent;
import java.util.Optional;
import javax.swing.JCheckBox;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.service.build.ProjectBuild;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.playtest.PlaytestService;
import jobcon.ide.service.playtest.PlaytestStatus;
import jobcon.ide.service.test.LineCoverage;
import jobcon.ide.service.test.UnreachedLines;

/** Shades, in the editor, the lines that the playtest has not reached, while its check box is ticked and in view. */
final class UnreachedLineShading {
    private final IdeServices host;
    private final PlaytestService service;
    private final JCheckBox box = new JCheckBox("Lines never reached", true);
    private LineCoverage shown = LineCoverage.NONE;

    UnreachedLineShading(IdeServices host, PlaytestService service) {
        this.host = host;
        this.service = service;
        box.setName("playtest.unreached");
        box.setToolTipText("Shade, in the editor, the lines that the playtest has not reached");
        box.setOpaque(false);
        box.setFocusable(false);
        box.addItemListener(event -> refresh());
        box.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                refresh();
            }
        });
        service.onChange(this::refresh);
    }

    JCheckBox checkBox() {
        return box;
    }

    @SuppressWarnings("ReferenceEquality") // Unchanged coverage is the same object.
    private void refresh() {
        LineCoverage lines = service.status()
                .filter(status -> box.isSelected() && box.isShowing())
                .map(PlaytestStatus::lines)
                .orElse(LineCoverage.NONE);
        if (lines != shown) {
            shown = lines;
            Optional<ProjectBuild> build = service.game().flatMap(LoadedGame::build);
            host.showNeverRun(
                    build.isPresent() ? new UnreachedLines(host.workspace(), build.get(), lines) : place -> false);
        }
    }
}
