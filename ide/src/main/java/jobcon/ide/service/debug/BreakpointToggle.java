package jobcon.ide.service.debug;

import java.util.List;

/** A watchpoint or an address breakpoint, and whether it is enabled. */
public record BreakpointToggle<T>(T point, boolean enabled) {
    static <T> List<T> enabledOf(List<BreakpointToggle<T>> toggles) {
        return toggles.stream()
                .filter(BreakpointToggle::enabled)
                .map(BreakpointToggle::point)
                .toList();
    }
}
