package jobcon.ide.debugger.fields;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import jobcon.ide.debugger.DebugModel;
import jobcon.ide.debugger.Trap;
import jobcon.ide.kit.IdeServices;
import jobcon.ide.kit.Panel;
import jobcon.spec.machine.MemoryMap;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Expression;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Value;
import jobcon.vm.debug.Watchpoint;

/** The game under the debugger, as a view of its values needs it: what they are, what they were, and how to reach them. */
public final class Debuggee {
    private final IdeServices host;
    private final DebugModel model;
    private final Baseline baseline = new Baseline();
    private BiConsumer<Integer, Integer> memoryPanel = (address, length) -> {};
    private Consumer<Entry.Field> whoWrote = field -> {};
    private IntConsumer whoSpawned = slot -> {};

    private Debuggee(IdeServices host, DebugModel model) {
        this.host = host;
        this.model = model;
        model.onChange(() -> baseline.see(model.view()));
    }

    /** A window has one. */
    public static Debuggee of(IdeServices host, DebugModel model) {
        JComponent window = host.window().getRootPane();
        if (window.getClientProperty(Debuggee.class) instanceof Debuggee known) {
            return known;
        }
        Debuggee debuggee = new Debuggee(host, model);
        window.putClientProperty(Debuggee.class, debuggee);
        return debuggee;
    }

    public DebugModel model() {
        return model;
    }

    /** Empty while no game runs. */
    public Optional<DebugView> view() {
        return model.view();
    }

    /** What to compare with to mark changes: the stop before this one, or while running the view before this one. */
    public Optional<DebugView> before() {
        return baseline.see(model.view());
    }

    /** Whether any of these bytes differs from {@link #before}. */
    public boolean changed(int address, int length) {
        DebugView now = view().orElse(null);
        DebugView then = before().orElse(null);
        for (int at = address; now != null && then != null && at < address + length; at++) {
            if (now.byteAt(at) != then.byteAt(at)) {
                return true;
            }
        }
        return false;
    }

    /** With the running program's names, and the selected job as {@code me}. */
    public Value evaluate(String expression, DebugView view) throws ExpressionException {
        return Expression.parse(expression, view.cartridge().debugInfo(), model.names())
                .evaluate(view, model.selectedSlot());
    }

    /** The enabled one on just these bytes. */
    public Optional<Watchpoint> watchpointOn(int address, int length) {
        return model.traps().watchpoints().stream()
                .filter(Trap::enabled)
                .map(Trap::point)
                .filter(point -> point.address() == address && point.length() == length)
                .findFirst();
    }

    public void showInMemory(int address, int length) {
        host.show(Panel.MEMORY);
        memoryPanel.accept(address, length);
    }

    /** Is given the address and the length. */
    public void onShowInMemory(BiConsumer<Integer, Integer> panel) {
        memoryPanel = panel;
    }

    /** Lists the past writes to some bytes. */
    public void whoWrote(Entry.Field field) {
        if (field.address() >= MemoryMap.ROM || field.address() + field.type().bytes() > MemoryMap.SIZE) {
            refuse(field.fullName() + " is in ROM, which nobody can write.");
        } else {
            whoWrote.accept(field);
        }
    }

    public void onWhoWrote(Consumer<Entry.Field> panel) {
        whoWrote = panel;
    }

    /** Lists how the jobs in a slot began and ended. */
    public void whoSpawned(int slot) {
        whoSpawned.accept(slot);
    }

    public void onWhoSpawned(IntConsumer panel) {
        whoSpawned = panel;
    }

    /** Tells the user why something was not done. */
    public void refuse(String reason) {
        host.notice(reason);
    }
}
