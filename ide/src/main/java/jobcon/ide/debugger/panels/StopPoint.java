package jobcon.ide.debugger.panels;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Icon;

/**
 * A breakpoint or a watchpoint as its panel lists it, with what can be done to it.
 *
 * @param problem why it will not stop the running game as the user expects
 */
record StopPoint(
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
