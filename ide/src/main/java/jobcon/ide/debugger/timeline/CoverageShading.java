package jobcon.ide.debugger.timeline;

import java.util.Optional;
import java.util.Set;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.service.debug.BuildLineMapper;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.vm.analysis.profile.CycleProfile;
import jobcon.vm.debug.model.CodePosition;

/** The "Lines never run" check box, and the shading that it turns on in the editor. */
final class CoverageShading {
    private final IdeServices host;
    private final BuildLineMapper sources;
    private final JCheckBox box = new JCheckBox("Lines never run");
    private Optional<Set<CycleProfile.Line>> shown = Optional.empty();
    private Optional<LoadedGame> shownFor = Optional.empty();

    CoverageShading(IdeServices host, BuildLineMapper sources, Runnable switched) {
        this.host = host;
        this.sources = sources;
        box.setName("timeline.neverRun");
        box.setToolTipText("Shade, in the editor, the lines that this run has not reached");
        box.setOpaque(false);
        box.setFocusable(false);
        box.addItemListener(event -> {
            clear();
            switched.run();
        });
        host.commands().register(MenuCommand.NEVER_RUN, () -> {
            box.setSelected(!wanted());
            host.notice(
                    wanted()
                            ? "While a game runs, the lines that it has not reached are shaded."
                            : "Lines never run are no longer shaded.");
        });
    }

    JComponent component() {
        return box;
    }

    boolean wanted() {
        return box.isSelected();
    }

    void show(ProfileResult answer) {
        LoadedGame game = answer.question().game();
        if (!wanted() || answer.neverRun().isEmpty()) {
            clear();
        } else if (!answer.neverRun().equals(shown) || !shownFor.equals(Optional.of(game))) {
            shown = answer.neverRun();
            shownFor = Optional.of(game);
            Set<CycleProfile.Line> lines = answer.neverRun().get();
            // Each line is traced back to the build as it is painted, so the shading moves with the text.
            host.showNeverRun(place -> sources.siteOf(game, place).orElse(null) instanceof CodePosition.Line built
                    && lines.contains(new CycleProfile.Line(built.file(), built.line())));
        }
    }

    void clear() {
        if (shown.isPresent()) {
            shown = Optional.empty();
            shownFor = Optional.empty();
            host.showNeverRun(place -> false);
        }
    }
}
