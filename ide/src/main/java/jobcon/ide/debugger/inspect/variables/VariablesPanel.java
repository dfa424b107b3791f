package jobcon.ide.debugger.inspect.variables;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.debugger.inspect.Inspector;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.theme.Icons;
import jobcon.ide.kit.theme.Theme;
import jobcon.ide.kit.widget.Listeners;
import jobcon.ide.kit.widget.Widgets;
import jobcon.ide.service.debug.LoadedGame;
import jobcon.ide.service.debug.ValueNode;
import jobcon.ide.service.debug.VariableList;
import jobcon.vm.debug.model.DebugSnapshot;
import org.jspecify.annotations.Nullable;

/** The registers, beside or above one table of the watches and the variables. */
public final class VariablesPanel implements Inspector {
    private static final int WIDE = 680;
    private static final int TALL = 300;
    private static final int REGISTERS_WIDTH = 340;

    private final DebugPanelContext debuggee;
    private final RegistersView registers;
    private final WatchExpressionList watches;
    private final FieldTable variables;
    private final JPanel values = new JPanel(new BorderLayout());
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable LoadedGame listed;
    private List<ValueNode> globals = List.of();

    public VariablesPanel(IdeServices host, DebugPanelContext debuggee) {
        this.debuggee = debuggee;
        registers = new RegistersView(debuggee);
        watches = new WatchExpressionList(host, debuggee, () -> debuggee.view().ifPresent(this::refresh));
        variables = new FieldTable(debuggee, "variables");
        variables.setHint("Nothing has that in its name.");
        variables.setWatchEditor(watches);
        values.add(bar(), BorderLayout.NORTH);
        values.add(variables);
        Listeners.onResize(panel, this::arrange);
        host.onRestyle(this::arrange);
        panel.setMinimumSize(new Dimension());
        panel.add(registers, BorderLayout.NORTH);
        panel.add(values);
    }

    private JComponent bar() {
        JTextField filter = field("variables.filter", Icons.SEARCH, "Filter");
        filter.putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
        Widgets.onEdit(filter, () -> variables.setFilter(filter.getText()));
        Widgets.onKey(filter, "ESCAPE", () -> filter.setText(""));
        JTextField watch = field("variables.watch", Icons.WATCH, "Add a watch");
        watch.setToolTipText("An expression such as score, me.hp, word[x+2] or a + 1");
        watch.addActionListener(event -> {
            if (!watch.getText().isBlank()) {
                filter.setText("");
                watches.add(watch.getText().strip());
                watch.setText("");
                variables.selectRoot(watches.count() - 1);
            }
        });
        JPanel bar = new JPanel(new GridLayout(1, 0, Theme.scale(2), 0));
        bar.setBorder(Widgets.padding(2, 4, 2, 4));
        bar.add(filter);
        bar.add(watch);
        return bar;
    }

    private static JTextField field(String name, Icon icon, String placeholder) {
        JTextField field = new JTextField();
        field.setName(name);
        field.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, icon);
        field.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        field.getAccessibleContext().setAccessibleName(placeholder);
        return field;
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public void refresh(DebugSnapshot view) {
        LoadedGame game = debuggee.model().game().orElseThrow();
        if (game != listed) {
            listed = game;
            globals = VariableList.of(game);
        }
        List<ValueNode> entries = new ArrayList<>(watches.entries(view));
        debuggee.model().selectedJob().ifPresent(job -> entries.addAll(VariableList.of(job, view)));
        entries.addAll(globals);
        variables.showEntries(entries);
        registers.refresh(view);
    }

    private void arrange() {
        boolean wide = panel.getWidth() >= Theme.scale(WIDE);
        registers.showNote(wide || panel.getHeight() >= Theme.scale(TALL));
        registers.setPreferredSize(wide ? new Dimension(Theme.scale(REGISTERS_WIDTH), 0) : null);
        panel.getLayout().removeLayoutComponent(registers);
        panel.getLayout().addLayoutComponent(wide ? BorderLayout.WEST : BorderLayout.NORTH, registers);
        panel.revalidate();
    }
}
