package jobcon.ide.debugger.panels;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.table.TableColumn;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.HeadedTableModel;
import jobcon.spec.debuginfo.SourceLine;
import jobcon.spec.machine.SlotState;
import jobcon.spec.support.Hex;
import jobcon.vm.core.FaultReport;
import jobcon.vm.debug.model.JobSnapshot;

/** The table model and cell styles of the Jobs panel. */
@SuppressWarnings("serial")
final class JobTableModel extends HeadedTableModel {
    enum Column {
        SLOT("Slot", 38, 34),
        KIND("Kind", 96, 56),
        STATE("State", 92, 56),
        STACK("Stack", 148, 86),
        CYCLES("Cycles", 58, 48),
        PLACE("Waits at", 130, 116);

        final String heading;
        final int width;
        final int least;

        Column(String heading, int width, int least) {
            this.heading = heading;
            this.width = width;
            this.least = least;
        }
    }

    private static final List<Column> COLUMNS = List.of(Column.values());

    private final Function<String, OptionalInt> provedStack;
    private List<JobSnapshot> jobs = List.of();

    /** @param provedStack gives the bound of a kind, by its name */
    JobTableModel(Function<String, OptionalInt> provedStack) {
        super(COLUMNS.stream().map(column -> column.heading).toList());
        this.provedStack = provedStack;
    }

    static int[] widths() {
        return COLUMNS.stream().mapToInt(column -> column.width).toArray();
    }

    /** Gives each column a readable minimum width. If they do not all fit, the Cycles column is hidden. */
    static void fitColumns(JTable table) {
        int needed =
                COLUMNS.stream().mapToInt(column -> Theme.scale(column.least)).sum();
        for (Column column : COLUMNS) {
            boolean shown = column != Column.CYCLES || table.getWidth() >= needed;
            TableColumn view = table.getColumnModel().getColumn(COLUMNS.indexOf(column));
            view.setMaxWidth(Integer.MAX_VALUE);
            view.setMinWidth(shown ? Theme.scale(column.least) : 0);
            if (!shown) {
                view.setMaxWidth(0);
            } else if (view.getPreferredWidth() == view.getMinWidth()) {
                view.setPreferredWidth(Theme.scale(column.width));
            }
        }
    }

    /** The innermost place that the user wrote: a line of the library says little about the job. */
    static Optional<FaultReport.CallFrame> placeOf(JobSnapshot job) {
        return job.callStack().stream()
                .filter(place -> lineOf(place)
                        .filter(line -> !line.file().startsWith("std/"))
                        .isPresent())
                .findFirst()
                .or(() -> job.callStack().stream().findFirst());
    }

    /** The statement's own line, or that of the outermost macro call. */
    static Optional<SourceLine> lineOf(FaultReport.CallFrame place) {
        return place.origins().stream().reduce((inner, outer) -> outer);
    }

    void show(List<JobSnapshot> shown) {
        List<JobSnapshot> before = jobs;
        jobs = shown;
        if (before.size() != shown.size()) {
            fireTableDataChanged();
        } else if (!before.equals(shown)) {
            fireTableRowsUpdated(0, shown.size() - 1);
        }
    }

    JobSnapshot job(int row) {
        return jobs.get(row);
    }

    /** -1 if the slot is not listed. */
    int rowOf(int slot) {
        return jobs.stream().map(JobSnapshot::slot).toList().indexOf(slot);
    }

    @Override
    public int getRowCount() {
        return jobs.size();
    }

    @Override
    public String getValueAt(int row, int column) {
        JobSnapshot job = jobs.get(row);
        return switch (COLUMNS.get(column)) {
            case SLOT -> Integer.toString(job.slot());
            case KIND -> job.kindName();
            case STATE -> state(job);
            case STACK -> takesTurns(job) ? gauge(job).text() : "";
            case CYCLES -> takesTurns(job) ? PanelText.number(job.cycles()) : "";
            case PLACE -> place(job, PanelText::lineWithoutFolder);
        };
    }

    void style(JLabel cell, int row, int index) {
        JobSnapshot job = jobs.get(row);
        Column column = COLUMNS.get(index);
        if (column == Column.SLOT || column == Column.CYCLES) {
            PanelText.alignNumber(cell);
        }
        if (column == Column.STATE) {
            cell.setForeground(hue(job.state()).color());
            cell.setToolTipText("This slot has " + job.state().help()
                    + (job.state() == SlotState.SLEEPING ? ": " + job.sleep() : ""));
        } else if (!takesTurns(job) || column == Column.SLOT) {
            cell.setForeground(ThemeColor.DIM.color());
        } else if (column == Column.STACK) {
            cell.setIcon(gauge(job));
            cell.setToolTipText(gauge(job).explanation());
        } else if (column == Column.CYCLES) {
            cell.setToolTipText("The cycles of its turns in the last frame");
        } else if (column == Column.PLACE) {
            cell.setToolTipText("At " + place(job, PanelText::line));
        }
    }

    private StackGauge gauge(JobSnapshot job) {
        return new StackGauge(job.stackBytes(), provedStack.apply(job.kindName()));
    }

    private static boolean takesTurns(JobSnapshot job) {
        return job.state() != SlotState.FREE && job.state() != SlotState.HELD;
    }

    private static String place(JobSnapshot job, Function<SourceLine, String> wording) {
        return placeOf(job)
                .map(place -> lineOf(place)
                        .map(line -> wording.apply(line) + "   " + line.text())
                        .orElse(Hex.address(place.address()) + "   " + place.statement()))
                .orElse("");
    }

    private static String state(JobSnapshot job) {
        return switch (job.state()) {
            case SLEEPING -> "sleeping " + job.sleep();
            case HELD -> "held by " + job.owner();
            default -> job.state().name().toLowerCase(Locale.ROOT);
        };
    }

    private static ThemeColor hue(SlotState state) {
        return switch (state) {
            case RUNNING -> ThemeColor.ORANGE;
            case ACTIVE -> ThemeColor.GREEN;
            case STANDBY -> ThemeColor.TEAL;
            case SLEEPING -> ThemeColor.BLUE;
            case PAUSED -> ThemeColor.PURPLE;
            case HELD, FREE -> ThemeColor.DIM;
        };
    }
}
