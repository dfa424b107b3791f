package jobcon.ide.kit.widget;

import java.util.List;
import javax.swing.table.AbstractTableModel;

/** A table model with a fixed list of column headings. */
@SuppressWarnings("serial")
public abstract class HeadedTableModel extends AbstractTableModel {
    private final List<String> headings;

    protected HeadedTableModel(List<String> headings) {
        this.headings = headings;
    }

    @Override
    public final int getColumnCount() {
        return headings.size();
    }

    @Override
    public final String getColumnName(int column) {
        return headings.get(column);
    }
}
