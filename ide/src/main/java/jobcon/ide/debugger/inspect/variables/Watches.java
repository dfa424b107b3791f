package jobcon.ide.debugger.inspect.variables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import jobcon.ide.debugger.fields.Debuggee;
import jobcon.ide.debugger.fields.Entry;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.service.debug.expression.Value;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Location;

/** The user's watch expressions and their values. The list is stored with the project. */
final class Watches implements FieldTable.Roots {
    private final IdeServices host;
    private final Debuggee debuggee;
    private final Runnable changed;

    Watches(IdeServices host, Debuggee debuggee, Runnable changed) {
        this.host = host;
        this.debuggee = debuggee;
        this.changed = changed;
    }

    List<Entry> entries(DebugView view) {
        return watches().stream().map(watch -> evaluate(watch, view)).toList();
    }

    void add(String expression) {
        change(watches -> watches.add(expression));
    }

    @Override
    public int count() {
        return watches().size();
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
        changed.run();
    }

    private Entry evaluate(String watch, DebugView view) {
        try {
            Value value = debuggee.model().evaluate(watch, view);
            if (value.location().orElse(null) instanceof Location.InMemory memory) {
                return new Entry.Field(watch, watch, memory.address(), memory.type());
            }
            return new Entry.Result(watch, value.number(), value.location(), changed(watch, value));
        } catch (ExpressionException wrong) {
            return new Entry.Missing(watch, String.valueOf(wrong.getMessage()));
        }
    }

    private boolean changed(String watch, Value value) {
        Optional<DebugView> before = debuggee.model().before();
        try {
            return before.isPresent()
                    && debuggee.model().evaluate(watch, before.get()).number() != value.number();
        } catch (ExpressionException hadNoValue) {
            return true;
        }
    }
}
