package jobcon.ide.debugger.inspect.video;

import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import jobcon.ide.debugger.fields.DebugContextMenus;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.fields.ValueCellEditor;
import jobcon.ide.debugger.inspect.parts.HardwareFields;
import jobcon.ide.kit.command.CommandRegistry;
import jobcon.ide.kit.command.MenuCommand;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.theme.ThemeColor;
import jobcon.ide.kit.widget.HeadedTableModel;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.TableWidgets;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.ValueNode;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.machine.MemoryMap;
import jobcon.spec.machine.SpriteField;
import jobcon.vm.debug.model.ValueLocation;
import org.jspecify.annotations.Nullable;

/** Sprite RAM as a table that can be edited, with a picture of each entry. Selecting one selects its job. */
final class SpritesPage implements VideoPage {
    private static final List<SpriteField> FIELDS = List.of(SpriteField.values());
    private static final int ENTRY = 0;
    private static final int JOB = 1;
    private static final int FIRST_FIELD = 2;
    private static final int ROW_HEIGHT = 26;

    private final DebugPanelContext debuggee;
    private final Caption caption;
    private final Model model = new Model();
    private final JTable table;
    private final JScrollPane scroll;
    private final JCheckBox all = new JCheckBox("All");
    private List<Integer> entries = List.of();
    private @Nullable VideoMemoryRenderer pictures;
    private boolean refreshing;

    SpritesPage(DebugPanelContext debuggee, Caption caption) {
        this.debuggee = debuggee;
        this.caption = caption;
        table = TableWidgets.create(model, "No sprite has a tile.", 66, 104, 46, 46, 46, 56, 40, 40, 50, 50, 56);
        table.setName("video.sprites");
        table.setDefaultRenderer(Object.class, TableWidgets.renderer(this::style));
        ValueCellEditor.install(table, (row, column, text) -> debuggee.edit(location(row, column), text));
        CommandRegistry.whileFocused(
                table, MenuCommand.WHO_WROTE, () -> selectedField().ifPresent(debuggee::whoWrote));
        DebugContextMenus.install(table, this::selectForMenu, this::fillMenu);
        table.getSelectionModel().addListSelectionListener(event -> {
            if (!refreshing && table.getSelectedRow() >= 0) {
                sprite(table.getSelectedRow())
                        .job()
                        .ifPresent(job -> debuggee.model().select(job.owner()));
            }
        });
        scroll = Widgets.scroll(table);
        Listeners.onResize(scroll, this::fit);
        all.setName("video.sprites.all");
        all.setToolTipText("Also list the entries that have no tile");
        all.addActionListener(event -> Optional.ofNullable(pictures).ifPresent(this::refresh));
    }

    @Override
    public String title() {
        return "Sprites";
    }

    @Override
    public JComponent content() {
        return scroll;
    }

    @Override
    public List<JComponent> tools() {
        return List.of(all);
    }

    @Override
    public void refresh(VideoMemoryRenderer newest) {
        pictures = newest;
        fit();
        IntPredicate used = entry -> new SpriteRamEntry(newest.view(), entry).used();
        // Rows must not move while a cell is being edited, and the selected row must stay when its sprite blinks.
        int selected = table.getSelectedRow() < 0 ? -1 : entries.get(table.getSelectedRow());
        List<Integer> listed = IntStream.range(0, MemoryMap.SPRITE_COUNT)
                .filter(entry -> all.isSelected() || entry == selected || used.test(entry))
                .boxed()
                .toList();
        if (!listed.equals(entries) && !table.isEditing()) {
            refreshing = true;
            entries = listed;
            model.fireTableDataChanged();
            if (selected >= 0) {
                table.setRowSelectionInterval(entries.indexOf(selected), entries.indexOf(selected));
            }
            refreshing = false;
        }
        long count = IntStream.range(0, MemoryMap.SPRITE_COUNT).filter(used).count();
        caption.set(count + " of " + MemoryMap.SPRITE_COUNT + " sprites in use", "Double-click a number to edit it.");
        table.repaint();
    }

    /** A narrow panel scrolls sideways rather than cut every number short. */
    private void fit() {
        int mode = scroll.getWidth() < Theme.scale(600) ? JTable.AUTO_RESIZE_OFF : JTable.AUTO_RESIZE_LAST_COLUMN;
        if (table.getAutoResizeMode() != mode) {
            table.setAutoResizeMode(mode);
        }
        if (table.getRowHeight() != Theme.scale(ROW_HEIGHT)) {
            table.setRowHeight(Theme.scale(ROW_HEIGHT));
        }
    }

    private SpriteRamEntry sprite(int row) {
        return new SpriteRamEntry(Objects.requireNonNull(pictures).view(), entries.get(row));
    }

    private ValueLocation.InMemory location(int row, int column) {
        SpriteField field = FIELDS.get(column - FIRST_FIELD);
        return new ValueLocation.InMemory(sprite(row).address() + field.offset(), new DataType.Scalar(field.size()));
    }

    private void style(JLabel cell, int row, int column) {
        SpriteRamEntry sprite = sprite(row);
        boolean shows = sprite.used() && sprite.get(SpriteField.HIDDEN) == 0;
        cell.setForeground((shows ? ThemeColor.TEXT : ThemeColor.DIM).color());
        if (column == ENTRY) {
            cell.setIcon(new Thumbnail(Objects.requireNonNull(pictures).sprite(sprite)));
        } else if (column >= FIRST_FIELD) {
            ValueLocation.InMemory place = location(row, column);
            cell.setToolTipText(FIELDS.get(column - FIRST_FIELD).help());
            if (debuggee.model().changed(place.address(), place.type().bytes())) {
                cell.setForeground(ThemeColor.CHANGED.color());
            }
        }
    }

    private void selectForMenu(Point point) {
        if (table.rowAtPoint(point) >= 0) {
            table.changeSelection(table.rowAtPoint(point), table.columnAtPoint(point), false, false);
        }
    }

    private void fillMenu(JPopupMenu menu) {
        selectedField().ifPresent(field -> DebugContextMenus.addFieldItems(menu, debuggee, field));
    }

    private Optional<ValueNode.Field> selectedField() {
        int row = table.getSelectedRow();
        int column = table.getSelectedColumn();
        if (row < 0) {
            return Optional.empty();
        }
        String name = "sprite " + entries.get(row) + (column < FIRST_FIELD ? "" : "." + model.getColumnName(column));
        ValueLocation.InMemory place = column < FIRST_FIELD
                ? new ValueLocation.InMemory(sprite(row).address(), HardwareFields.SPRITE)
                : location(row, column);
        return Optional.of(new ValueNode.Field(name, name, place.address(), place.type()));
    }

    private record Thumbnail(BufferedImage image) implements Icon {
        @Override
        public void paintIcon(Component cell, Graphics pen, int x, int y) {
            pen.drawImage(image, x, y, getIconWidth(), getIconHeight(), null);
        }

        @Override
        public int getIconWidth() {
            return Theme.scale(ROW_HEIGHT - 2);
        }

        @Override
        public int getIconHeight() {
            return getIconWidth();
        }
    }

    @SuppressWarnings("serial")
    private final class Model extends HeadedTableModel {
        Model() {
            super(Stream.concat(Stream.of("Entry", "Job"), FIELDS.stream().map(SpriteField::text))
                    .toList());
        }

        @Override
        public int getRowCount() {
            return entries.size();
        }

        @Override
        public String getValueAt(int row, int column) {
            SpriteRamEntry sprite = sprite(row);
            return column == JOB
                    ? sprite.job()
                            .map(job -> job.kindName() + " " + job.owner())
                            .orElse("")
                    : Integer.toString(column == ENTRY ? sprite.entry() : sprite.get(FIELDS.get(column - FIRST_FIELD)));
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column >= FIRST_FIELD;
        }
    }
}
