package jobcon.ide.service.debug;

import java.util.Optional;
import java.util.function.Consumer;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.isa.OperandSize;
import jobcon.vm.debug.Debugger;
import jobcon.vm.debug.model.DebugSnapshot;
import jobcon.vm.debug.model.ExpressionException;
import jobcon.vm.debug.model.ValueLocation;

/** Validates a value that the user typed, and writes it to a register or memory. */
public final class ValueEdits {
    private ValueEdits() {}

    /** Writes an expression's value, unless it is invalid or out of range: then the callback gets the reason. */
    public static boolean apply(DebugModel model, ValueLocation location, String text, Consumer<String> refused) {
        DebugSnapshot view = model.view().orElse(null);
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
    public static boolean isEditable(ValueLocation location) {
        return !(location instanceof ValueLocation.InMemory memory)
                || (memory.type() instanceof DataType.Scalar && Debugger.editable(memory.address()));
    }

    /** The size of a scalar location. */
    public static OperandSize size(ValueLocation location) {
        if (location instanceof ValueLocation.InMemory memory && memory.type() instanceof DataType.Scalar scalar) {
            return scalar.size();
        }
        if (location instanceof ValueLocation.InRegister held) {
            return held.register().size();
        }
        return location instanceof ValueLocation.InFlag ? OperandSize.BYTE : OperandSize.WORD;
    }

    /** Why a location cannot hold a value, if it cannot. */
    public static Optional<String> misfit(ValueLocation location, int value) {
        if (location instanceof ValueLocation.InFlag) {
            return value == 0 || value == 1 ? Optional.empty() : Optional.of("A flag is 0 or 1, not " + value);
        }
        OperandSize size = size(location);
        return value >= size.min() && value <= size.mask()
                ? Optional.empty()
                : Optional.of(
                        value + " does not fit in a " + size.text() + " (" + size.min() + " to " + size.mask() + ")");
    }
}
