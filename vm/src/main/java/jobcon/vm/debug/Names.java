package jobcon.vm.debug;

import java.util.Optional;
import jobcon.spec.debuginfo.Type;

/**
 * The names that a cartridge does not remember: constants, enum members, and fields such as {@code cell.walls}. It is
 * asked on the debugger's thread too.
 */
@FunctionalInterface
public interface Names {
    Names NONE = name -> Optional.empty();

    /** @param name whole, with any dots */
    Optional<Meaning> find(String name);

    /** @param type of what lies there, if the value is a field's offset */
    record Meaning(int value, Optional<Type> type) {
        public Meaning(int value) {
            this(value, Optional.empty());
        }
    }
}
