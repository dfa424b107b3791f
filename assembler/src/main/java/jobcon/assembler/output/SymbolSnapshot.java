package jobcon.assembler.output;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Location;
import jobcon.spec.debuginfo.DataType;

/**
 * What the index needs to know of a symbol, in a form that later edits leave alone.
 *
 * @param value the value, unless it depends on the layout
 */
record SymbolSnapshot(
        Symbol symbol,
        String owner,
        SymbolIndex.Kind kind,
        OptionalLong value,
        Optional<DataType> type,
        Location definition,
        List<SymbolSnapshot> members) {}
