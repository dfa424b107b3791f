package jobcon.ide.service.debug.expression;

import java.util.Optional;
import jobcon.spec.debuginfo.DataType;
import jobcon.vm.debug.model.ConditionCompiler;

/**
 * A build's names that the cartridge does not store: constants, enum members, and fields such as {@code cell.walls}.
 * Implementations are also called on the debugger's thread.
 */
@FunctionalInterface
public interface SymbolLookup {
    SymbolLookup NONE = name -> Optional.empty();

    /** @param name the qualified name, with any dots */
    Optional<Meaning> find(String name);

    /** Compiles breakpoint conditions with these names. */
    default ConditionCompiler conditions() {
        return (text, debugInfo) -> WatchExpression.parse(text, debugInfo, this)::holds;
    }

    /** @param type the field's type, if the value is a field's offset */
    record Meaning(int value, Optional<DataType> type) {
        public Meaning(int value) {
            this(value, Optional.empty());
        }
    }
}
