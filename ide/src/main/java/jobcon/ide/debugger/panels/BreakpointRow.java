package jobcon.ide.debugger.panels;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;

/**
 * A row of the Breakpoints panel: a breakpoint or a watchpoint, with its actions.
 *
 * @param problem why it will not stop the running game as the user expects
 */
record BreakpointRow(
        int id,
        boolean enabled,
        Icon icon,
        String where,
        String what,
        String hits,
        String when,
        Optional<String> problem,
        Consumer<Boolean> enable,
        Runnable open,
        Runnable edit,
        Runnable remove) {}
