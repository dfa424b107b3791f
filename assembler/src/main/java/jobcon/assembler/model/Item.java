package jobcon.assembler.model;

import java.util.List;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Size;
import jobcon.spec.machine.MemoryMap;
import org.jspecify.annotations.Nullable;

/** A statement that has an address. */
public sealed interface Item {
    Site site();

    /** The statement's expressions. The symbols that they name are kept by dead-code elimination. */
    List<Expr<Site>> expressions();

    record Mark(Symbol.Label label) implements Item {
        @Override
        public Site site() {
            return label.site();
        }

        @Override
        public List<Expr<Site>> expressions() {
            return List.of();
        }
    }

    /**
     * An instruction.
     *
     * @param forms the operations with its mnemonic and keyword, which differ in their operands
     * @param expressions its operands
     */
    record Code(Site site, List<Operation> forms, @Nullable Size suffix, List<Expr<Site>> expressions)
            implements Item {}

    /**
     * Data.
     *
     * @param element the size that a label on it declares
     * @param table whether it is a {@code .table}
     */
    record Data(Site site, Size element, boolean table, Content content) implements Item {
        @Override
        public List<Expr<Site>> expressions() {
            return content.expressions();
        }
    }

    /** {@code .targets}: where the indirect jump before it may go. It has no bytes. */
    record Targets(Site site, List<Expr<Site>> expressions) implements Item {}

    /** Padding up to a multiple of {@code boundary}. */
    record Align(Site site, Expr<Site> boundary, Expr<Site> filler) implements Item {
        @Override
        public List<Expr<Site>> expressions() {
            return List.of(boundary, filler);
        }

        public int length(int address, Values values) {
            return Math.floorMod(-address, values.inRange(boundary, 1, MemoryMap.SIZE, "an alignment"));
        }
    }
}
