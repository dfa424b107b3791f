package jobcon.ide.debugger.playtest;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.Locale;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JPanel;
import jobcon.ide.debugger.panels.PanelText;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.playtest.NamedInput;
import jobcon.ide.service.playtest.PlaytestProgress;
import jobcon.ide.service.playtest.PlaytestService;
import jobcon.ide.service.playtest.PlaytestStatus;

/** A playtest's furthest picture, beside its coverage and the time that it has played. */
@SuppressWarnings("serial")
final class PlaytestProgressPanel extends JPanel {
    private final PlaytestService service;
    private final InputReplayer replayer;
    private final FurthestPicture picture = new FurthestPicture(this::openFurthest);
    private final CoverageGraph graph = new CoverageGraph();
    private final JLabel coverage = Widgets.label("");
    private final JLabel played = Widgets.label("", ThemeColor.DIM);
    private final JLabel furthest = Widgets.label("", ThemeColor.DIM);

    PlaytestProgressPanel(PlaytestService service, InputReplayer replayer) {
        super(new BorderLayout(Theme.scale(8), 0));
        this.service = service;
        this.replayer = replayer;
        coverage.setName("playtest.coverage");
        JPanel times = new JPanel(new GridLayout(0, 1));
        times.add(played);
        times.add(furthest);
        JPanel figures = new JPanel(new BorderLayout(0, Theme.scale(3)));
        figures.add(coverage, BorderLayout.NORTH);
        figures.add(graph);
        figures.add(times, BorderLayout.SOUTH);
        add(picture, BorderLayout.WEST);
        add(figures);
        setBorder(Widgets.padding(4, 8, 6, 6));
        setMinimumSize(new Dimension());
        service.onChange(this::refresh);
        refresh();
    }

    private void refresh() {
        service.status().ifPresentOrElse(this::show, this::clear);
    }

    private void clear() {
        picture.clear();
        graph.clear();
        coverage.setText("Covered:");
        played.setText("Played:");
        furthest.setText("Furthest:");
    }

    private void show(PlaytestStatus status) {
        PlaytestProgress progress = status.progress();
        int total = Math.max(1, progress.instructions());
        picture.show(status.furthest());
        graph.extend(progress.frames(), (double) progress.covered() / total);
        show(
                coverage,
                String.format(Locale.ROOT, "Covered: %.1f%%", Math.floor(1000.0 * progress.covered() / total) / 10),
                PanelText.number(progress.covered()) + " of " + PanelText.count(progress.instructions(), "instruction")
                        + " have run");
        show(
                played,
                "Played: " + PanelText.time(progress.frames()),
                "The game time of all " + PanelText.count(progress.frames(), "frame"));
        String hints = progress.progressText();
        String time = PanelText.time(status.furthest().frame());
        show(
                furthest,
                "Furthest: " + (hints.isEmpty() ? "" : hints + " at ") + time,
                "The values of the .progress hints, if any, and the time since power-on, in the picture");
    }

    private static void show(JLabel label, String text, String tip) {
        label.setText(text);
        label.setToolTipText(tip);
    }

    /** On the playtested build, since only there is the input sure to lead to the picture. */
    private void openFurthest() {
        service.game()
                .ifPresent(game -> service.status()
                        .ifPresent(status -> replayer.play(
                                new NamedInput(
                                        "the furthest run",
                                        status.progress().furthestInput().get(),
                                        Optional.empty()),
                                game)));
    }
}
