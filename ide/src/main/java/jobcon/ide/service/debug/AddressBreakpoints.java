package jobcon.ide.service.debug;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.ide.service.breakpoint.AnchoredWatchpoint;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.vm.debug.model.BreakpointSpec;
import jobcon.vm.debug.model.CodePosition;
import jobcon.vm.debug.model.Watchpoint;

/** The watchpoints and the address breakpoints. Their ids are negative, to differ from those of line breakpoints. */
public final class AddressBreakpoints {
    private final Map<Integer, AnchoredWatchpoint> watchpoints = new LinkedHashMap<>();
    private final Map<Integer, BreakpointToggle<BreakpointSpec>> breakpoints = new LinkedHashMap<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private DebugInfo layout = DebugInfo.NONE;
    private int lastId;

    AddressBreakpoints() {}

    public List<BreakpointToggle<Watchpoint>> watchpoints() {
        return watchpoints.values().stream()
                .map(watch -> new BreakpointToggle<>(watch.point(), watch.enabled()))
                .toList();
    }

    public List<BreakpointToggle<BreakpointSpec>> breakpoints() {
        return List.copyOf(breakpoints.values());
    }

    /** Adds a watchpoint under a new id, replacing any on the same bytes. */
    public void watch(Watchpoint point) {
        watchpoints
                .values()
                .removeIf(old -> isPlaced(old)
                        && old.point().address() == point.address()
                        && old.point().length() == point.length());
        add(point);
    }

    /** Adds a watchpoint, and returns its new id. */
    public int add(Watchpoint point) {
        add(WatchpointRelocation.anchor(point, layout));
        int id = lastId;
        changed();
        return id;
    }

    /** Why a watchpoint cannot stop the current build. */
    public Optional<String> problemOf(int id) {
        return Optional.ofNullable(watchpoints.get(id))
                .filter(watch -> !layout.equals(DebugInfo.NONE) && !isPlaced(watch))
                .map(watch -> "The program has no " + watch.anchor() + ".");
    }

    /** The enabled watchpoint on exactly these bytes. */
    public Optional<Watchpoint> watchpointOn(int address, int length) {
        return BreakpointToggle.enabledOf(watchpoints()).stream()
                .filter(point -> point.address() == address && point.length() == length)
                .filter(point -> problemOf(point.id()).isEmpty())
                .findFirst();
    }

    public Optional<BreakpointToggle<BreakpointSpec>> breakpointAt(int address) {
        return breakpoints.values().stream()
                .filter(toggle -> toggle.point().site().equals(new CodePosition.Address(address)))
                .findFirst();
    }

    public void toggleBreakpoint(int address) {
        breakpointAt(address)
                .ifPresentOrElse(
                        toggle -> remove(toggle.point().id()),
                        () -> update(new BreakpointSpec(--lastId, new CodePosition.Address(address)), true));
    }

    /** Replaces the watchpoint with the same id. */
    public void update(Watchpoint watchpoint, boolean enabled) {
        watchpoints.computeIfPresent(watchpoint.id(), (id, old) -> old.with(watchpoint, enabled));
        changed();
    }

    /** Replaces the breakpoint with the same id. */
    public void update(BreakpointSpec breakpoint, boolean enabled) {
        breakpoints.put(breakpoint.id(), new BreakpointToggle<>(breakpoint, enabled));
        changed();
    }

    public void remove(int id) {
        watchpoints.remove(id);
        breakpoints.remove(id);
        changed();
    }

    public void clear() {
        watchpoints.clear();
        breakpoints.clear();
        changed();
    }

    /** Relocates the watchpoints to another build: each follows its variable to a new address, size or name. */
    public void relocateTo(DebugInfo build) {
        List<AnchoredWatchpoint> before = anchored();
        List<AnchoredWatchpoint> after = WatchpointRelocation.move(before, layout, build);
        after.forEach(watch -> watchpoints.put(watch.point().id(), watch));
        layout = build;
        if (!after.equals(before)) {
            changed();
        }
    }

    /** The enabled watchpoints whose variables a build has, relocated to that build. */
    List<Watchpoint> watchpointsIn(DebugInfo build) {
        return WatchpointRelocation.move(anchored(), layout, build).stream()
                .filter(watch -> watch.enabled() && WatchpointRelocation.isPlaced(watch, build))
                .map(AnchoredWatchpoint::point)
                .toList();
    }

    /** The watchpoints in the form in which they are stored. */
    List<AnchoredWatchpoint> anchored() {
        return List.copyOf(watchpoints.values());
    }

    /** Replaces everything with a project's stored watchpoints. */
    void restore(List<AnchoredWatchpoint> stored) {
        watchpoints.clear();
        breakpoints.clear();
        layout = DebugInfo.NONE;
        stored.forEach(this::add);
        changed();
    }

    private void add(AnchoredWatchpoint watch) {
        Watchpoint point = watch.point();
        Watchpoint numbered = new Watchpoint(
                --lastId,
                point.name(),
                point.address(),
                point.length(),
                point.access(),
                point.condition(),
                point.hits());
        watchpoints.put(numbered.id(), watch.with(numbered, watch.enabled()));
    }

    private boolean isPlaced(AnchoredWatchpoint watch) {
        return WatchpointRelocation.isPlaced(watch, layout);
    }

    void onChange(Runnable listener) {
        listeners.add(listener);
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
