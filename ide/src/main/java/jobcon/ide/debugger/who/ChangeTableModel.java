package jobcon.ide.debugger.who;

import java.util.List;
import java.util.Objects;
import javax.swing.JLabel;
import jobcon.ide.debugger.panels.PanelText;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.theme.ThemeFonts;
import jobcon.ide.kit.widget.HeadedTableModel;
import jobcon.spec.support.Hex;
import jobcon.vm.analysis.writes.ChangeAuthor;
import jobcon.vm.analysis.writes.ChangeRecord;
import jobcon.vm.analysis.writes.StateChange;
import org.jspecify.annotations.Nullable;

/** The table model and cell styles of the search results. */
@SuppressWarnings("serial")
final class ChangeTableModel extends HeadedTableModel {
    private enum Column {
        FRAME("Frame", 68),
        WHO("Who", 190),
        WHAT("What", 210),
        LINE("Line", 150),
        STATEMENT("Statement", 160);

        final String heading;
        final int width;

        Column(String heading, int width) {
            this.heading = heading;
            this.width = width;
        }
    }

    private static final List<Column> COLUMNS = List.of(Column.values());

    private @Nullable BackgroundChangeSearch search;
    private int shown;

    ChangeTableModel() {
        super(COLUMNS.stream().map(column -> column.heading).toList());
    }

    static int[] widths() {
        return COLUMNS.stream().mapToInt(column -> column.width).toArray();
    }

    /** More rows of the same search leave the selection as it is. */
    void show(@Nullable BackgroundChangeSearch newest) {
        boolean same = Objects.equals(search, newest);
        int before = shown;
        search = newest;
        shown = newest == null ? 0 : newest.findings.size();
        if (!same) {
            fireTableDataChanged();
        } else if (shown > before) {
            fireTableRowsInserted(before, shown - 1);
        }
    }

    ChangeRecord finding(int row) {
        return Objects.requireNonNull(search).findings.get(row);
    }

    @Override
    public int getRowCount() {
        return shown;
    }

    @Override
    public String getValueAt(int row, int column) {
        BackgroundChangeSearch asked = Objects.requireNonNull(search);
        ChangeRecord finding = finding(row);
        ChangeFormatter phrases = new ChangeFormatter(
                asked.topic,
                asked.past.keyframeFor(finding.moment()).cartridge().debugInfo());
        return switch (COLUMNS.get(column)) {
            case FRAME -> PanelText.number(finding.moment().frame());
            case WHO -> phrases.who(finding.author());
            case WHAT -> phrases.what(finding.change());
            case LINE -> ChangeFormatter.where(finding.author());
            case STATEMENT -> ChangeFormatter.how(finding.author());
        };
    }

    void style(JLabel cell, int row, int index) {
        ChangeRecord finding = finding(row);
        Column column = COLUMNS.get(index);
        if (column == Column.FRAME) {
            PanelText.alignNumber(cell);
            cell.setToolTipText("At cycle " + Math.max(0, finding.moment().cycle()));
        } else if (column == Column.WHAT && finding.change() instanceof StateChange.Wrote wrote) {
            cell.setForeground((wrote.changed() ? ThemeColor.TEXT : ThemeColor.DIM).color());
            if (wrote.after().length() > 2) {
                cell.setToolTipText(
                        "It wrote " + wrote.after().length() + " bytes from " + Hex.address(wrote.address()));
            }
        } else if (column != Column.WHO && finding.author() instanceof ChangeAuthor.Instruction instruction) {
            cell.setToolTipText(ChangeFormatter.callStackText(instruction));
            if (column == Column.LINE) {
                cell.setForeground(ThemeColor.LINK.color());
            } else if (column == Column.STATEMENT) {
                cell.setFont(ThemeFonts.mono());
            }
        }
    }
}
