package jobcon.ide.debugger.timeline;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.LayoutManager;
import java.awt.event.HierarchyEvent;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JToggleButton;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.debugger.inspect.parts.InspectorPane;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Split;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.vm.debug.DebugView;
import jobcon.vm.history.Moment;
import jobcon.vm.history.timeline.Frames;
import jobcon.vm.history.timeline.Loads;
import org.jspecify.annotations.Nullable;

/** The Timeline panel: the load graph above one frame's bar, with the profile beside them. */
public final class TimelinePanel implements Inspector {
    private static final double CHARTS_SHARE = 0.5;

    private final DebugModel model;
    private final Analyst analyst;
    private final NeverRunLines neverRun;
    private final LoadGraph graph = new LoadGraph(this::goToFrame, frames -> choose(Optional.of(frames)));
    private final FrameBar bar;
    private final ProfileTable profile;
    private final JLabel summary = Widgets.label("");
    private final JProgressBar progress = new JProgressBar();
    private final JButton earlier = overrunButton(Icons.BACK, "Previous overrun", -1);
    private final JButton later = overrunButton(Icons.FORWARD, "Next overrun", 1);
    private final JLabel scope = Widgets.label("", ThemeColor.DIM);
    private final JButton wholeRun =
            Widgets.toolButton(Icons.CLOSE, "Profile the whole run", () -> choose(Optional.empty()));
    private final JComponent content;

    private Grouping grouping = Grouping.KIND;
    private Optional<Frames> range = Optional.empty();
    private Optional<Answer> latest = Optional.empty();
    private @Nullable DebugView seen;

    private TimelinePanel(IdeServices host, Debuggee debuggee) {
        model = debuggee.model();

        analyst = new Analyst(model, this::question, this::show);
        neverRun = new NeverRunLines(host, debuggee.lines(), analyst::ask);
        bar = new FrameBar(model::goTo);
        profile = new ProfileTable(cost -> debuggee.open(cost.line(), cost.address()));
        content = new Split(charts(), table(), CHARTS_SHARE);
        content.addHierarchyListener(event -> {
            if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
                analyst.ask();
            }
        });
        model.onChange(this::follow);
        host.onRestyle(profile::fitColumns);
        host.onClose(analyst::close);
    }

    public static void install(IdeServices host, Debuggee debuggee) {
        host.addPanel(Panel.TIMELINE, new InspectorPane(host, debuggee.model(), new TimelinePanel(host, debuggee)));
    }

    @Override
    public JComponent component() {
        return content;
    }

    @Override
    public String promise() {
        return "Where its cycles go shows here.";
    }

    @Override
    public void refresh(DebugView view) {
        follow();
    }

    private JComponent charts() {
        summary.setName("timeline.summary");
        summary.setBorder(Widgets.padding(0, 0, 0, 6));
        progress.setName("timeline.progress");
        progress.setVisible(false);
        JPanel charts = paper(new BorderLayout());
        charts.setBorder(Widgets.padding(0, 8, 4, 8));
        charts.add(
                row(summary, progress, earlier, later, Box.createHorizontalGlue(), neverRun.component()),
                BorderLayout.NORTH);
        charts.add(graph);
        JPanel below = paper(new BorderLayout());
        below.setBorder(Widgets.padding(5, 0, 0, 0));
        below.add(bar);
        charts.add(below, BorderLayout.SOUTH);
        return charts;
    }

    private JComponent table() {
        JPanel choices = row();
        ButtonGroup group = new ButtonGroup();
        for (Grouping each : Grouping.values()) {
            JToggleButton button = new JToggleButton(each.title() + "s", each == grouping);
            button.setName("timeline." + each.name());
            button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
            button.setFocusable(false);
            button.addActionListener(event -> {
                grouping = each;
                analyst.ask();
            });
            group.add(button);
            choices.add(button);
        }
        scope.setName("timeline.scope");
        scope.setBorder(Widgets.padding(0, 6, 0, 4));
        wholeRun.setName("timeline.wholeRun");
        wholeRun.setVisible(false);
        Stream.of(Box.createHorizontalGlue(), scope, wholeRun).forEach(choices::add);
        choices.setBorder(Widgets.padding(2, 2, 2, 2));
        JPanel table = paper(new BorderLayout());
        table.add(choices, BorderLayout.NORTH);
        table.add(profile.component());
        return table;
    }

    private static JPanel row(Component... parts) {
        JPanel row = paper(new BorderLayout());
        row.setLayout(new BoxLayout(row, BoxLayout.LINE_AXIS));
        row.setBorder(Widgets.padding(2, 0, 2, 0));
        Stream.of(parts).forEach(row::add);
        return row;
    }

    private static JPanel paper(LayoutManager layout) {
        return ThemeColor.PAPER.asBackground(new JPanel(layout));
    }

    private JButton overrunButton(Icons icon, String tip, int direction) {
        JButton button = Widgets.toolButton(
                icon,
                tip,
                () -> latest.ifPresent(answer -> overrun(answer, direction).ifPresent(this::goToFrame)));
        button.setName(direction < 0 ? "timeline.earlier" : "timeline.later");
        button.setEnabled(false);
        return button;
    }

    private static OptionalInt overrun(Answer answer, int direction) {
        return answer.loads().nextOverrun(answer.question().frame(), direction);
    }

    private void goToFrame(int frame) {
        model.goTo(new Moment(frame, 0));
    }

    private void choose(Optional<Frames> frames) {
        range = frames;
        analyst.ask();
    }

    /** Reacts to a new snapshot. Selecting a job also fires a change, which is ignored. */
    @SuppressWarnings("ReferenceEquality")
    private void follow() {
        DebugView view = model.view().orElse(null);
        if (view == seen) {
            return;
        }
        seen = view;
        if (view == null) {
            range = Optional.empty();
            latest = Optional.empty();
            neverRun.clear();
            analyst.forget();
        } else {
            analyst.ask();
        }
    }

    private Optional<Question> question() {
        return model.view()
                .filter(view -> content.isShowing() || neverRun.wanted())
                .flatMap(view -> model.game()
                        .map(game -> new Question(game, frameOf(view), range, grouping, neverRun.wanted())));
    }

    /** The current frame, or the previous one while the current frame has nothing to show. */
    private static int frameOf(DebugView view) {
        Moment now = view.now();
        boolean blank = now.cycle() == Moment.UNBEGUN || (now.cycle() == 0 && now.equals(view.end()));
        return blank ? Math.max(0, now.frame() - 1) : now.frame();
    }

    private void show(Answer answer) {
        latest = Optional.of(answer);
        if (range.filter(frames -> frames.within(answer.finished()).count() == 0)
                .isPresent()) {
            choose(Optional.empty());
        }
        neverRun.show(answer);
        graph.show(answer, range);
        bar.show(answer, model.view().map(DebugView::now).orElse(Moment.POWER_ON));
        profile.show(answer);
        showSummary(answer);
        Frames profiled = answer.profiled();
        boolean some = answer.question().range().isPresent();
        scope.setText(
                some && profiled.count() > 0
                        ? "Frames " + Legend.number(profiled.first()) + " to " + Legend.number(profiled.end() - 1)
                        : some || !answer.complete() ? "So far" : "Whole run");
        wholeRun.setVisible(some);
    }

    private void showSummary(Answer answer) {
        Loads loads = answer.loads();
        boolean complete = answer.complete();
        progress.setVisible(!complete);
        progress.setMaximum(answer.finished().count());
        progress.setValue(loads.frames().count());
        summary.setText(
                complete
                        ? Legend.count(loads.frames().count(), "frame") + ", "
                                + (loads.overruns() == 0 ? "no overruns" : Legend.count(loads.overruns(), "overrun"))
                        : "Replaying " + Legend.count(answer.finished().count(), "frame"));
        earlier.setEnabled(overrun(answer, -1).isPresent());
        later.setEnabled(overrun(answer, 1).isPresent());
    }
}
