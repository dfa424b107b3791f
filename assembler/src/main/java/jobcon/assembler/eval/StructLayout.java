package jobcon.assembler.eval;

import java.util.Map;
import java.util.Objects;
import jobcon.assembler.model.Symbol;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.VariableInfo;

/**
 * The field offsets and size of a struct or work area.
 *
 * @param fields in order, those from {@code .use} included
 * @param uses every struct that it includes with {@code .use}, directly or indirectly, with its offset
 * @param depth how deeply its types nest
 */
public record StructLayout(
        DataType.Struct type, Map<Symbol.Field, VariableInfo> fields, Map<Symbol.Struct, Integer> uses, int depth) {
    public int bytes() {
        return type.bytes();
    }

    public int offsetOf(Symbol.Field field) {
        return Objects.requireNonNull(fields.get(field)).address();
    }
}
