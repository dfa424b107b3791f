package jobcon.ide.debugger.inspect.variables;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import jobcon.ide.debugger.fields.DebugPanelContext;
import jobcon.ide.debugger.fields.FieldTable;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.service.debug.ValueNode;
import jobcon.ide.service.debug.expression.WatchValue;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ExpressionException;

/** The user's watch expressions and their values. The list is stored with the project. */
record WatchExpressionList(IdeServices host, DebugPanelContext debuggee, Runnable changed)
        implements FieldTable.WatchEditor {

    List<ValueNode> entries(DebugSnapshot view) {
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
        return host.workspace().projectSettings().watches();
    }

    private void change(Consumer<List<String>> edit) {
        List<String> watches = new ArrayList<>(watches());
        edit.accept(watches);
        host.workspace().projectSettings().setWatches(watches);
        changed.run();
    }

    private ValueNode evaluate(String watch, DebugSnapshot view) {
        try {
            WatchValue value = debuggee.model().evaluate(watch, view);
            return ValueNode.of(watch, value, changed(watch, value));
        } catch (ExpressionException wrong) {
            return new ValueNode.Missing(watch, String.valueOf(wrong.getMessage()));
        }
    }

    private boolean changed(String watch, WatchValue value) {
        Optional<DebugSnapshot> before = debuggee.model().before();
        try {
            return before.isPresent()
                    && debuggee.model().evaluate(watch, before.get()).number() != value.number();
        } catch (ExpressionException hadNoValue) {
            return true;
        }
    }
}
