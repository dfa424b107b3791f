package jobcon.ide.debugger.who;

import java.awt.BorderLayout;
import java.awt.Cursor;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.kit.Background;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.ide.kit.Tables;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.vm.debug.DebugView;
import jobcon.vm.history.Moment;
import jobcon.vm.history.RecordedRun;
import org.jspecify.annotations.Nullable;

/** The "Who Wrote This?" panel. The last search's results stay while the user visits them. */
@SuppressWarnings("serial")
public final class WhoPanel extends JPanel {
    private static final String INVITATION =
            "Right-click a variable, a field, a sprite, a byte or a job\nto ask who wrote, spawned or killed it.";

    private final IdeServices host;
    private final DebugModel model;
    private final Visits visits;
    private final Background background = new Background();
    private final AnswerRows rows = new AnswerRows();
    private final JTable table = Tables.create(rows, INVITATION, AnswerRows.widths());
    private final JPanel header = new JPanel(new BorderLayout());
    private final JLabel heading = Widgets.label("");
    private final JLabel progress = Fonts.use("small", Widgets.label("", ThemeColor.DIM));
    private final JCheckBox changesOnly = Fonts.use("small", new JCheckBox("Changes only"));
    private final JButton more = Fonts.use("small", new JButton());
    private @Nullable Investigation search;
    private @Nullable DebugView seen;

    private WhoPanel(IdeServices host, Debuggee debuggee) {
        super(new BorderLayout());
        this.host = host;
        model = debuggee.model();
        visits = new Visits(host, debuggee);
        table.setName("answers");
        table.setDefaultRenderer(Object.class, Tables.renderer(rows::style));
        table.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event)) {
                    visit(table.rowAtPoint(event.getPoint()));
                }
            }
        });
        Widgets.onKey(table, "ENTER", () -> visit(table.getSelectedRow()));
        fillHeader();
        add(header, BorderLayout.NORTH);
        add(Widgets.scroll(table), BorderLayout.CENTER);
        refresh();
    }

    public static void install(IdeServices host, Debuggee debuggee) {
        WhoPanel panel = new WhoPanel(host, debuggee);
        host.addPanel(Panel.WHO, panel);

        debuggee.onWhoWrote(field -> panel.ask(new Topic.Memory(field)));
        debuggee.onWhoSpawned(slot -> panel.ask(new Topic.Slot(slot)));
        host.commands().on(Command.WHO_WROTE, new CaretField(host, debuggee)::ask);
        debuggee.model().onChange(panel::followGame);
        host.onClose(() -> {
            panel.replace(null);
            panel.background.close();
        });
    }

    private void fillHeader() {
        heading.setName("answersHeading");
        progress.setName("answersProgress");
        progress.setBorder(Widgets.padding(0, 12, 0, 8));
        changesOnly.setName("changesOnly");
        changesOnly.setToolTipText("Leave out a write of what was there already");
        changesOnly.setBorder(Widgets.padding(0, 0, 0, 8));
        changesOnly.addActionListener(event -> {
            if (search != null) {
                start(search.topic, search.past, search.until);
            }
        });
        more.setName("moreAnswers");
        more.addActionListener(event -> {
            if (search != null && search.busy()) {
                search.stop();
            } else if (search != null) {
                search.findEarlier();
            }
        });
        Box controls = Box.createHorizontalBox();
        controls.add(changesOnly);
        controls.add(more);
        header.setBorder(Widgets.padding(2, 8, 2, 4));
        header.add(heading, BorderLayout.WEST);
        header.add(progress, BorderLayout.CENTER);
        header.add(controls, BorderLayout.EAST);
    }

    private void ask(Topic topic) {
        model.view()
                .ifPresent(view -> model.withPast(past -> {
                    start(topic, past, view.now());
                    host.show(Panel.WHO);
                }));
    }

    private void start(Topic topic, RecordedRun past, Moment until) {
        Investigation started =
                new Investigation(topic, past, until, changesOnly.isSelected(), background, this::refresh);
        replace(started);
        started.findEarlier();
    }

    private void followGame() {
        DebugView before = seen;
        seen = model.view().orElse(null);
        if (search != null && seen == null) {
            replace(null);
        } else if (search != null && before != null && seen != null && mayHaveTurned(before, seen)) {
            model.withPast(search::compareWith);
        }
    }

    /**
     * Whether the run may have diverged: resuming in the past shortens the run, and a source edit brings another
     * cartridge.
     */
    @SuppressWarnings("ReferenceEquality")
    private static boolean mayHaveTurned(DebugView before, DebugView after) {
        return after.end().isBefore(before.end()) || after.cartridge() != before.cartridge();
    }

    private void replace(@Nullable Investigation next) {
        if (search != null) {
            search.stop();
        }
        search = next;
        refresh();
    }

    private void refresh() {
        Investigation shown = search;
        rows.show(shown);
        header.setVisible(shown != null);
        if (shown == null) {
            Tables.setHint(table, INVITATION);
            return;
        }
        heading.setText(shown.topic.heading());
        progress.setText(shown.progress());
        (shown.outdated() ? ThemeColor.ORANGE : ThemeColor.DIM).asForeground(progress);
        changesOnly.setVisible(shown.topic instanceof Topic.Memory);
        more.setText(shown.busy() ? "Stop" : "Find Earlier");
        more.setVisible(!shown.exhausted());
        String since = shown.past.start().equals(Moment.POWER_ON) ? "power-on" : "the recorded past began";
        Tables.setHint(table, shown.exhausted() ? "Nobody has, since " + since + "." : "");
    }

    private void visit(int row) {
        if (search != null && row >= 0) {
            visits.goTo(search.past, rows.finding(row));
        }
    }
}
