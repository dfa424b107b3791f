package jobcon.ide.debugger.fields;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.ide.debugger.DebugModel;
import jobcon.spec.debuginfo.Type;
import jobcon.spec.isa.Size;
import jobcon.vm.debug.DebugView;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.ExpressionException;
import jobcon.vm.debug.Location;

/** Validates a value that the user typed, and writes it to a register or memory. */
public final class Edits {
    private Edits() {}

    /**
     * Writes the value of an expression. If it is invalid or out of range, the callback gets the reason and nothing
     * changes.
     */
    public static boolean apply(DebugModel model, Location location, String text, Consumer<String> refused) {
        DebugView view = model.view().orElse(null);
        if (view == null) {
            return false;
        }
        try {
            int value = model.evaluate(text, view).number();
            Optional<String> problem = misfit(location, value);
            problem.ifPresentOrElse(
                    refused, () -> model.edit(location, value & size(location).mask()));
            return problem.isEmpty();
        } catch (ExpressionException wrong) {
            refused.accept("Not changed: " + wrong.getMessage());
            return false;
        }
    }

    /** Whether a location holds a scalar that the debugger may set. */
    public static boolean possible(Location location) {
        return !(location instanceof Location.InMemory memory)
                || (memory.type() instanceof Type.Scalar && Debugger.editable(memory.address()));
    }

    /** The size of a scalar location. */
    public static Size size(Location location) {
        if (location instanceof Location.InMemory memory && memory.type() instanceof Type.Scalar scalar) {
            return scalar.size();
        }
        if (location instanceof Location.InRegister held) {
            return held.register().size();
        }
        return location instanceof Location.InFlag ? Size.BYTE : Size.WORD;
    }

    private static Optional<String> misfit(Location location, int value) {
        if (location instanceof Location.InFlag) {
            return value == 0 || value == 1 ? Optional.empty() : Optional.of("A flag is 0 or 1, not " + value);
        }
        Size size = size(location);
        return value >= size.min() && value <= size.mask()
                ? Optional.empty()
                : Optional.of(
                        value + " does not fit in a " + size.text() + " (" + size.min() + " to " + size.mask() + ")");
    }
}
