package jobcon.ide.debugger.timeline;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.swing.table.AbstractTableModel;
import jobcon.ide.kit.ThemeColor;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.machine.Timing;
import jobcon.vm.debug.JobView;
import jobcon.vm.history.timeline.Cost;

/** The profile's table model: a name column, then three columns of numbers. */
@SuppressWarnings("serial")
final class ProfileRows extends AbstractTableModel {
    static final int NAME = 0;
    static final int CYCLES = 1;
    static final int SHARE = 2;
    static final int TIMES = 3;

    private List<Cost> costs = List.of();
    private DebugInfo info = DebugInfo.NONE;
    private Grouping grouping = Grouping.KIND;
    private int frames;
    private long busy;

    void show(Answer answer) {
        costs = answer.costs();
        info = answer.debugInfo();
        grouping = answer.question().grouping();
        frames = answer.profiled().count();
        busy = answer.busy();
        fireTableDataChanged();
    }

    Cost cost(int row) {
        return costs.get(row);
    }

    @Override
    public int getRowCount() {
        return costs.size();
    }

    @Override
    public int getColumnCount() {
        return TIMES + 1;
    }

    @Override
    public String getColumnName(int column) {
        return switch (column) {
            case NAME -> grouping.title();
            case CYCLES -> "Per frame";
            case SHARE -> "Share";
            default -> grouping.times();
        };
    }

    @Override
    public Object getValueAt(int row, int column) {
        Cost cost = cost(row);
        return switch (column) {
            case NAME -> name(cost);
            case CYCLES, SHARE -> cost.cycles();
            default -> cost.times();
        };
    }

    /** A number as it is shown; the table sorts by {@link #getValueAt}. */
    String figure(int row, int column) {
        Cost cost = cost(row);
        double each = (double) cost.cycles() / frames;
        return switch (column) {
            case CYCLES -> each < 10 ? String.format(Locale.ROOT, "%.2f", each) : Legend.number(Math.round(each));
            case SHARE -> Legend.percent(cost.cycles(), busy);
            default -> cost.times() == 0 ? "" : Legend.number(cost.times());
        };
    }

    String tip(int row) {
        Cost cost = cost(row);
        return Legend.count(cost.cycles(), "cycle") + " in " + Legend.count(frames, "frame") + " ("
                + Legend.percent(cost.cycles(), (long) frames * Timing.CYCLES_PER_FRAME) + " of the budget): "
                + name(cost);
    }

    /** The row's colour in the frame's bar. */
    Optional<ThemeColor> hue(int row) {
        Cost.Subject subject = cost(row).subject();
        if (subject instanceof Cost.Kind kind) {
            return Optional.of(Legend.hueOfKind(kind.id()));
        }
        return subject instanceof Cost.Outside outside ? Optional.of(Legend.hue(outside.part())) : Optional.empty();
    }

    private String name(Cost cost) {
        if (cost.subject() instanceof Cost.Kind kind) {
            return JobView.kindName(info, kind.id());
        } else if (cost.subject() instanceof Cost.Outside outside) {
            return Legend.name(outside.part());
        }
        String text = ((Cost.Code) cost.subject()).text();
        return cost.line()
                .filter(line -> grouping == Grouping.LINE)
                .map(line -> line.file().substring(line.file().lastIndexOf('/') + 1) + ":" + line.line() + "  " + text)
                .orElse(text);
    }
}
