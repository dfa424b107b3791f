package jobcon.ide.debugger;

import java.util.List;

/** A watchpoint or an address breakpoint, and whether it is enabled. */
public record Trap<T>(T point, boolean enabled) {
    static <T> List<T> enabledOf(List<Trap<T>> traps) {
        return traps.stream().filter(Trap::enabled).map(Trap::point).toList();
    }
}
