package jobcon.ide.debugger.inspect.variables;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;
import jobcon.ide.debugger.LoadedGame;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.debugger.inspect.parts.Inspector;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Icons;
import jobcon.ide.kit.Theme;
import jobcon.ide.kit.Widgets;
import jobcon.vm.debug.DebugView;
import org.jspecify.annotations.Nullable;

/** Registers, variables and watches: side by side in a wide panel, and one above the other in a tall one. */
public final class VariablesPanel implements Inspector {
    private static final int WIDE = 680;

    private final Debuggee debuggee;
    private final RegistersView registers;
    private final WatchesView watches;
    private final FieldTable variables;
    private final JSplitPane split;
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable LoadedGame listed;
    private List<Entry> globals = List.of();

    public VariablesPanel(Host host, Debuggee debuggee) {
        this.debuggee = debuggee;
        registers = new RegistersView(debuggee);
        watches = new WatchesView(host, debuggee);
        variables = new FieldTable(debuggee, "variables");
        variables.setHint("No variable has that in its name.");
        JTextField filter = new JTextField();
        filter.setName("variables.filter");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onEdit(filter, () -> variables.setFilter(filter.getText()));
        Widgets.onKey(filter, "ESCAPE", () -> filter.setText(""));
        JPanel filtered = new JPanel(new BorderLayout());
        filtered.add(bar(filter, Icons.SEARCH, "Filter variables"), BorderLayout.NORTH);
        filtered.add(variables);

        filtered.setMinimumSize(new Dimension());
        watches.setMinimumSize(new Dimension());
        split = new JSplitPane(JSplitPane.VERTICAL_SPLIT, filtered, watches);
        split.setResizeWeight(0.6);
        panel.add(registers, BorderLayout.NORTH);
        panel.add(split);
        panel.setMinimumSize(new Dimension());
        panel.addComponentListener(new ComponentAdapter() {
            private boolean arranged;

            @Override
            public void componentResized(ComponentEvent event) {
                boolean wide = panel.getWidth() >= Theme.scale(WIDE) || panel.getWidth() > 2 * panel.getHeight();
                if (!arranged || wide != (split.getOrientation() == JSplitPane.HORIZONTAL_SPLIT)) {
                    arranged = true;
                    arrange(wide);
                }
            }
        });
    }

    /** A text field as the heading of a table. */
    static JComponent bar(JTextField field, Icon icon, String placeholder) {
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, icon);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.getAccessibleContext().setAccessibleName(placeholder);
        JPanel bar = new JPanel(new BorderLayout());
        bar.setBorder(Widgets.padding(2, 4, 2, 4));
        bar.add(field);
        return bar;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public String promise() {
        return "Registers, variables and watches show here.";
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void refresh(DebugView view) {
        LoadedGame game = debuggee.model().game().orElseThrow();
        if (game != listed) {
            listed = game;
            globals = VariableList.of(game);
        }
        List<Entry> entries = new ArrayList<>();
        debuggee.model().selectedJob().ifPresent(job -> entries.addAll(VariableList.of(job, view)));
        entries.addAll(globals);
        variables.showEntries(entries);
        registers.refresh(view);
        watches.refresh(view);
    }

    private void arrange(boolean wide) {
        panel.remove(registers);
        panel.add(registers, wide ? BorderLayout.WEST : BorderLayout.NORTH);
        split.setOrientation(wide ? JSplitPane.HORIZONTAL_SPLIT : JSplitPane.VERTICAL_SPLIT);
        panel.validate();
        split.setDividerLocation(split.getResizeWeight());
    }
}
