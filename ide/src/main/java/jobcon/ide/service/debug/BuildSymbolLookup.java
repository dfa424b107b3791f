package jobcon.ide.service.debug;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.service.debug.expression.SymbolLookup;
import jobcon.spec.debuginfo.DataType;
import jobcon.spec.debuginfo.DebugInfo;
import jobcon.spec.debuginfo.VariableInfo;

/** A build's constants and fields, for conditions and watches. */
record BuildSymbolLookup(SymbolIndex symbols, DebugInfo debugInfo) implements SymbolLookup {
    @Override
    public Optional<Meaning> find(String name) {
        return symbols.entries().stream()
                .filter(entry -> entry.value().isPresent() && isCalled(entry, name))
                .min(Comparator.comparing(entry -> entry.definition().file().isLibrary()))
                .map(entry -> new Meaning((int) entry.value().getAsLong(), typeOf(entry)));
    }

    private static boolean isCalled(SymbolIndex.Entry entry, String name) {
        return name.endsWith(entry.name())
                && name.equals(entry.owner().isEmpty() ? entry.name() : entry.owner() + "." + entry.name());
    }

    /** The index has no types, but the cartridge has those of every job and of each struct that a variable uses. */
    private Optional<DataType> typeOf(SymbolIndex.Entry entry) {
        if (entry.kind() != SymbolIndex.Kind.FIELD) {
            return Optional.empty();
        }
        Stream<VariableInfo> ofJob = debugInfo.kinds().stream()
                .filter(kind -> kind.name().equals(entry.owner()))
                .flatMap(kind -> kind.fields().stream());
        Stream<VariableInfo> ofStruct = Stream.concat(
                        debugInfo.variables().stream(),
                        debugInfo.kinds().stream().flatMap(kind -> kind.fields().stream()))
                .flatMap(variable -> structsIn(variable.type()))
                .filter(struct -> struct.name().equals(entry.owner()))
                .flatMap(struct -> struct.fields().stream());
        return Stream.concat(ofJob, ofStruct)
                .filter(field -> field.name().equals(entry.name()))
                .map(VariableInfo::type)
                .findFirst();
    }

    private static Stream<DataType.Struct> structsIn(DataType type) {
        if (type instanceof DataType.Struct struct) {
            return Stream.concat(Stream.of(struct), struct.fields().stream().flatMap(field -> structsIn(field.type())));
        }
        return type instanceof DataType.Array array ? structsIn(array.element()) : Stream.empty();
    }
}
