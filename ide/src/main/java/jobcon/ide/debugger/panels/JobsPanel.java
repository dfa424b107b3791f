package jobcon.ide.debugger.panels;

import java.awt.BorderLayout;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.OptionalInt;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTable;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.Refresh;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Popups;
import jobcon.ide.kit.Command;
import jobcon.ide.kit.Commands;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Split;
import jobcon.ide.kit.Tables;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.kit.Widgets;
import jobcon.spec.machine.SlotState;
import jobcon.spec.machine.Slots;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.JobView;

/** The Jobs panel: the table of slots, and beside it the selected job. */
@SuppressWarnings("serial")
public final class JobsPanel extends JPanel {
    private static final double TABLE_SHARE = 0.66;

    private final DebugModel model;
    private final JobRows rows;
    private final JTable table;
    private final JobDetails details;
    private final JLabel summary = Fonts.use("small", Widgets.label("", ThemeColor.DIM));
    private final JCheckBox showFree = Fonts.use("small", new JCheckBox("Show free slots"));

    /** True while the selection is being set from the model rather than by the user. */
    private boolean refreshing;

    private int revealedSlot = Slots.NONE;

    public JobsPanel(IdeServices host, Debuggee debuggee) {
        super(new BorderLayout());
        model = debuggee.model();
        rows = new JobRows(
                kind -> model.game().map(game -> game.provedStack(kind)).orElse(OptionalInt.empty()));
        details = new JobDetails(host, debuggee);
        table = Tables.create(rows, "", JobRows.widths());
        table.setName("jobs");
        table.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                JobRows.fitColumns(table);
            }
        });
        table.setDefaultRenderer(Object.class, Tables.renderer(rows::style));
        table.getSelectionModel().addListSelectionListener(event -> selected());
        Widgets.onKey(table, "ESCAPE", table::clearSelection);
        offerQuestions(debuggee);
        Tables.onOpen(
                table,
                row -> JobRows.placeOf(rows.job(row))
                        .ifPresent(place -> debuggee.open(JobRows.lineOf(place), place.address())));

        JPanel slots = new JPanel(new BorderLayout());
        slots.add(Widgets.scroll(table), BorderLayout.CENTER);
        slots.add(footer(), BorderLayout.SOUTH);
        add(new Split(slots, details, TABLE_SHARE));
        Refresh.whileShowing(model, this, this::refresh);
    }

    private void offerQuestions(Debuggee debuggee) {
        Popups.install(table, at -> select(table.rowAtPoint(at)), menu -> {
            int slot = model.selectedSlot();
            if (slot != Slots.NONE) {
                String question = model.selectedJob().isPresent() ? "Who Spawned This?" : "Who Killed This?";
                menu.add(Popups.item(question, () -> debuggee.whoSpawned(slot)));
            }
        });
        Commands.whileFocused(table, Command.WHO_WROTE, () -> {
            if (model.selectedSlot() != Slots.NONE) {
                debuggee.whoSpawned(model.selectedSlot());
            }
        });
    }

    /** A click below the rows keeps the selection, so that the user can ask who killed a job that has just ended. */
    private void select(int row) {
        if (row >= 0) {
            table.setRowSelectionInterval(row, row);
        }
    }

    private JPanel footer() {
        summary.setName("jobSummary");
        showFree.setName("showFreeSlots");
        showFree.setBorder(Widgets.padding(0, 8, 0, 0));
        showFree.addActionListener(event -> refresh());
        JPanel footer = new JPanel(new BorderLayout());
        footer.setBorder(Widgets.padding(1, 8, 1, 8));
        footer.add(summary, BorderLayout.CENTER);
        footer.add(showFree, BorderLayout.EAST);
        return footer;
    }

    private void selected() {
        int row = table.getSelectedRow();
        if (!refreshing) {
            revealedSlot = row < 0 ? Slots.NONE : rows.job(row).slot();
            model.select(revealedSlot);
        }
    }

    private void refresh() {
        List<JobView> slots = model.view().map(DebugView::jobs).orElse(List.of());
        refreshing = true;
        try {
            rows.show(slots.stream()
                    .filter(slot -> showFree.isSelected() || slot.state() != SlotState.FREE)
                    .toList());
            followSelection();
        } finally {
            refreshing = false;
        }
        if (rows.getRowCount() == 0) {
            Tables.setHint(table, slots.isEmpty() ? Wording.pressRun() + " Its jobs appear here." : "No job is alive.");
        }
        summary.setText(slots.isEmpty() ? "" : summary(slots));
        details.refresh();
    }

    /** It scrolls only to a newly selected slot, so that the user can look elsewhere. */
    private void followSelection() {
        int row = rows.rowOf(model.selectedSlot());
        if (row < 0) {
            table.clearSelection();
            return;
        }
        table.setRowSelectionInterval(row, row);
        if (revealedSlot != model.selectedSlot()) {
            revealedSlot = model.selectedSlot();
            validate();
            table.scrollRectToVisible(table.getCellRect(row, 0, true));
        }
    }

    private static String summary(List<JobView> slots) {
        List<JobView> taken =
                slots.stream().filter(slot -> slot.state() != SlotState.FREE).toList();
        long residents =
                taken.stream().filter(slot -> !Slots.hasSprite(slot.slot())).count();
        return String.join(
                "   ·   ",
                residents + " of " + Slots.RESIDENTS + " resident slots",
                taken.size() - residents + " of " + (Slots.COUNT - Slots.RESIDENTS) + " sprite slots",
                Wording.count(taken.stream().mapToInt(JobView::cycles).sum(), "cycle") + " last frame");
    }
}
