package jobcon.ide.debugger.playtest;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.OptionalInt;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.PanelId;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.RatioSplitPane;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.kit.widget.WrappingToolBar;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.debug.ProjectGameLoader;
import jobcon.ide.service.playtest.PlaytestOptions;
import jobcon.ide.service.playtest.PlaytestService;
import jobcon.ide.service.playtest.PlaytestService.State;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.replay.DipSwitches;

/** The Playtest panel: starts and stops a playtest, and shows its progress beside its findings. */
@SuppressWarnings("serial")
public final class PlaytestPanel extends JPanel {
    private static final double PROGRESS_SHARE = 0.42;
    private static final int GOAL_COLUMNS = 16;
    private static final int SWITCHES_COLUMNS = 5;

    private final IdeServices host;
    private final PlaytestService service;
    private final ProjectGameLoader loader;
    private final JTextField goal =
            field("playtest.goal", GOAL_COLUMNS, "none", "Stop with a recording once this holds, such as [level] == 2");
    private final JTextField switches =
            field("playtest.switches", SWITCHES_COLUMNS, "any", "Fix the DIP switches to " + DipSwitches.EXPECTED);
    private final JLabel state = Widgets.label("", ThemeColor.DIM);
    private final JTextArea banner = Widgets.paragraph("playtest.banner");
    private final FindingList findings;
    private String mistake = "";
    private boolean hasGoal;

    /** @param loading is told why the game cannot be loaded for a playtest */
    public PlaytestPanel(IdeServices host, ProjectGameLoader.Listener loading, InputReplayer replayer) {
        super(new BorderLayout());
        this.host = host;
        service = new PlaytestService(host.workspace());
        loader = new ProjectGameLoader(host.workspace(), loading);
        findings = new FindingList(host, service, replayer);
        host.commands().register(MenuCommand.PLAYTEST, this::showAndStart);
        host.commands().register(MenuCommand.STOP_PLAYTEST, service::stop);
        state.setName("playtest.state");
        banner.setOpaque(true);
        banner.setBorder(Widgets.padding(3, 8, 3, 8));
        banner.putClientProperty(FlatClientProperties.STYLE, "inactiveBackground: mix($Hue.yellow, $Hue.paper, 14%)");

        JPanel top = new JPanel(new BorderLayout());
        top.add(toolBar(), BorderLayout.NORTH);
        top.add(banner, BorderLayout.SOUTH);
        add(top, BorderLayout.NORTH);
        add(new RatioSplitPane(
                RatioSplitPane.HORIZONTAL_SPLIT,
                new PlaytestProgressPanel(service, replayer),
                findings,
                PROGRESS_SHARE));

        service.onChange(this::refresh);
        host.workspace().onClosing(loader::cancel);
        host.workspace().onProject(() -> {
            goal.setText("");
            switches.setText("");
            refresh();
        });
        host.onClose(() -> {
            loader.cancel();
            service.close();
        });
        refresh();
    }

    private JTextField field(String name, int columns, String placeholder, String tip) {
        JTextField field = new JTextField(columns);
        field.setName(name);
        field.setToolTipText(tip);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.addActionListener(event -> start());
        Widgets.onEdit(field, () -> showMistake(field, ""));
        return field;
    }

    private JComponent toolBar() {
        WrappingToolBar bar = new WrappingToolBar();
        JButton start = Widgets.toolButton(Icons.RUN, "Start a New Playtest", this::start);
        Widgets.enableWith(host.commands().action(MenuCommand.PLAYTEST), start);
        bar.add(start);
        bar.add(Widgets.toolButton(Icons.STOP, host.commands(), MenuCommand.STOP_PLAYTEST));
        bar.add(labelled("Goal", goal));
        bar.add(labelled("Switches", switches));
        bar.add(Box.createHorizontalStrut(Theme.scale(8)));
        bar.add(new UnreachedLineShading(host, service).checkBox());
        findings.buttons().forEach(bar::add);
        state.setBorder(Widgets.padding(0, 10, 0, 4));
        bar.add(state);
        return bar;
    }

    private static JComponent labelled(String text, JTextField field) {
        JLabel label = Widgets.label(text);
        label.setLabelFor(field);
        label.setBorder(Widgets.padding(0, 10, 0, 5));
        JPanel pair = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getMaximumSize() {
                return getPreferredSize();
            }
        };
        pair.setOpaque(false);
        pair.add(label, BorderLayout.WEST);
        pair.add(field);
        return pair;
    }

    /** A playtest of the present source that is still running goes on. */
    private void showAndStart() {
        host.show(PanelId.PLAYTEST);
        if (service.state() != State.RUNNING || service.isOutdated()) {
            start();
        }
    }

    private void start() {
        String dipText = switches.getText().strip();
        OptionalInt dip = DipSwitches.parse(dipText);
        if (dip.isEmpty() && !dipText.isEmpty()) {
            showMistake(switches, "The switches must be " + DipSwitches.EXPECTED + ", or empty to try them all.");
            return;
        }
        PlaytestOptions any = PlaytestService.backgroundOptions();
        PlaytestOptions switched = dip.isPresent() ? any.withDip(dip.getAsInt()) : any;
        PlaytestOptions options = goal.getText().isBlank() ? switched : switched.withGoal(goal.getText());
        loader.load(game -> start(game, options));
    }

    private void start(LoadedGame game, PlaytestOptions options) {
        try {
            service.start(game, options);
            hasGoal = options.goal().isPresent();
            showMistake(goal, "");
        } catch (ExpressionException invalid) {
            showMistake(goal, "Goal, column " + invalid.column() + ": " + invalid.getMessage());
        }
    }

    private void showMistake(JTextField field, String text) {
        mistake = text;
        field.putClientProperty(
                FlatClientProperties.OUTLINE, text.isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
        refresh();
    }

    private boolean isShortening() {
        return service.status().filter(status -> status.progress().shortening()).isPresent();
    }

    private void refresh() {
        host.commands()
                .setEnabled(MenuCommand.PLAYTEST, host.workspace().project().isPresent());
        host.commands().setEnabled(MenuCommand.STOP_PLAYTEST, service.state() == State.RUNNING);
        state.setText(
                switch (service.state()) {
                    case NOT_STARTED -> "";
                    case RUNNING -> isShortening() ? "Shortening…" : "Playing…";
                    case STOPPING -> "Stopping…";
                    case ENDED ->
                        service.goal().isPresent() ? "Goal reached" : hasGoal ? "Goal not reached" : "Stopped";
                });
        String text = mistake.isEmpty() && service.isOutdated()
                ? "The source has changed since this playtest began. Start a new one to test the changes."
                : mistake;
        if (!text.equals(banner.getText())) {
            banner.setText(text);
        }
        banner.setVisible(!text.isEmpty());
    }
}
