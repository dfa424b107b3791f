package jobcon.ide.debugger;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.vm.debug.Breakpoint;
import jobcon.vm.debug.Site;
import jobcon.vm.debug.Watchpoint;

/**
 * The places to stop that belong to no line of source: watchpoints, and breakpoints at addresses. Their ids are
 * negative, so that they differ from those of the workspace's breakpoints.
 */
public final class Traps {
    private final Map<Integer, Trap<Watchpoint>> watchpoints = new LinkedHashMap<>();
    private final Map<Integer, Trap<Breakpoint>> breakpoints = new LinkedHashMap<>();
    private final Runnable changed;
    private int lastId;

    Traps(Runnable changed) {
        this.changed = changed;
    }

    public List<Trap<Watchpoint>> watchpoints() {
        return List.copyOf(watchpoints.values());
    }

    public List<Trap<Breakpoint>> breakpoints() {
        return List.copyOf(breakpoints.values());
    }

    /**
     * Replaces any watchpoint on the same bytes.
     *
     * @param name what to call it, such as {@code score}; blank to use its address
     */
    public void watch(String name, int address, int length, Watchpoint.Access access) {
        watchpoints
                .values()
                .removeIf(
                        old -> old.point().address() == address && old.point().length() == length);
        update(new Watchpoint(--lastId, name, address, length, access), true);
    }

    public Optional<Trap<Breakpoint>> breakpointAt(int address) {
        return breakpoints.values().stream()
                .filter(trap -> trap.point().site().equals(new Site.Address(address)))
                .findFirst();
    }

    public void toggleBreakpoint(int address) {
        breakpointAt(address)
                .ifPresentOrElse(
                        trap -> remove(trap.point().id()),
                        () -> update(new Breakpoint(--lastId, new Site.Address(address)), true));
    }

    /** Replaces the one that has its id. */
    public void update(Watchpoint watchpoint, boolean enabled) {
        watchpoints.put(watchpoint.id(), new Trap<>(watchpoint, enabled));
        changed.run();
    }

    /** Replaces the one that has its id. */
    public void update(Breakpoint breakpoint, boolean enabled) {
        breakpoints.put(breakpoint.id(), new Trap<>(breakpoint, enabled));
        changed.run();
    }

    /** A watchpoint or a breakpoint. */
    public void remove(int id) {
        watchpoints.remove(id);
        breakpoints.remove(id);
        changed.run();
    }

    public void clear() {
        watchpoints.clear();
        breakpoints.clear();
        changed.run();
    }
}
