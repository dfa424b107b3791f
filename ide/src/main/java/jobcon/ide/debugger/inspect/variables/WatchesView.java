package jobcon.ide.debugger.inspect.variables;

import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JTextField;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.kit.Host;
import jobcon.ide.kit.Icons;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Location;
import jobcon.vm.debug.Value;

/** The user's expressions with their values. The project remembers them. */
@SuppressWarnings("serial")
final class WatchesView extends JPanel implements FieldTable.Roots {
    private final Host host;
    private final Debuggee debuggee;
    private final FieldTable table;

    WatchesView(Host host, Debuggee debuggee) {
        super(new BorderLayout());
        this.host = host;
        this.debuggee = debuggee;
        table = new FieldTable(debuggee, "watches");
        table.setHint("Watch score, me.hp or [x+2].");
        table.letRootsChange(this);
        JTextField entry = new JTextField();
        entry.setName("watches.add");
        entry.addActionListener(event -> {
            if (!entry.getText().isBlank()) {
                change(watches -> watches.add(entry.getText().strip()));
                entry.setText("");
                table.showEnd();
            }
        });
        add(VariablesPanel.bar(entry, Icons.WATCH, "Add a watch"), BorderLayout.NORTH);
        add(table);
    }

    void refresh(DebugView view) {
        table.showEntries(watches().stream().map(watch -> evaluate(watch, view)).toList());
    }

    @Override
    public void rename(int root, String name) {
        if (name.isBlank()) {
            remove(root);
        } else {
            change(watches -> watches.set(root, name));
        }
    }

    @Override
    public void remove(int root) {
        change(watches -> watches.remove(root));
    }

    private List<String> watches() {
        return host.workspace().memory().watches();
    }

    private void change(Consumer<List<String>> edit) {
        List<String> watches = new ArrayList<>(watches());
        edit.accept(watches);
        host.workspace().memory().setWatches(watches);
        debuggee.view().ifPresent(this::refresh);
    }

    private Entry evaluate(String watch, DebugView view) {
        try {
            Value value = debuggee.evaluate(watch, view);
            if (value.location().orElse(null) instanceof Location.InMemory memory) {
                return new Entry.Field(watch, watch, memory.address(), memory.type());
            }
            return new Entry.Result(watch, value.number(), value.location(), changed(watch, value));
        } catch (ExpressionException wrong) {
            return new Entry.Missing(watch, String.valueOf(wrong.getMessage()));
        }
    }

    private boolean changed(String watch, Value value) {
        Optional<DebugView> before = debuggee.before();
        try {
            return before.isPresent() && debuggee.evaluate(watch, before.get()).number() != value.number();
        } catch (ExpressionException hadNoValue) {
            return true;
        }
    }
}
