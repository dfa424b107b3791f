package jobcon.assembler.layout;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

    /** The addresses in a {@code .table}; none for anything else. */
    public List<Integer> tableEntries() {
        int count = item instanceof Item.Data data && data.table() ? bytes.length() / 2 : 0;
        return IntStream.range(0, count)
                .mapToObj(i -> bytes.get(2 * i) | (bytes.get(2 * i + 1) << 8))
                .toList();
    }
}
