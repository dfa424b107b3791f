package jobcon.assembler.layout;

import java.util.Map;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Symbol;
import jobcon.spec.cart.Bytes;
import jobcon.spec.isa.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * A label, instruction or piece of data at its final address.
 *
 * @param address in a {@code .data} block, the offset from the block's start
 * @param decoded an instruction as the CPU will see it
 * @param fields for each operand that names a field through {@code me}, by its index, that field
 */
public record Placed(
        Item item, int address, Bytes bytes, @Nullable Decoded decoded, Map<Integer, Symbol.Field> fields) {
    public int end() {
        return address + bytes.length();
    }
}
