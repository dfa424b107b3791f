package jobcon.assembler.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import jobcon.assembler.facts.Lazy;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.layout.NameUse;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Location;

/** The entries of a symbol index. They are made from snapshots alone, so any thread may make them, even after later builds. */
final class IndexEntries {
    final List<SymbolIndex.Entry> entries;
    final Map<Location, List<SymbolIndex.Entry>> members = new HashMap<>();

    private final Map<Symbol, OptionalLong> placed;
    private final Map<Location, String> comments = new HashMap<>();

    /** @param placed the values that depend on the layout */
    IndexEntries(List<List<SymbolSnapshot>> symbols, Map<Symbol, OptionalLong> placed, List<NameUse> mentions) {
        this.placed = placed;
        Lazy<Map<Location, Set<Location>>> uses = new Lazy<>(() -> usesByDefinition(mentions));
        Map<Location, SymbolIndex.Entry> written = new LinkedHashMap<>();
        List<SymbolSnapshot> owners = new ArrayList<>();
        for (List<SymbolSnapshot> run : symbols) {
            for (SymbolSnapshot symbol : run) {
                Location definition = symbol.definition();
                if (!written.containsKey(definition)) {
                    written.put(
                            definition,
                            entry(symbol, Lazy.list(() -> List.copyOf(uses.get().getOrDefault(definition, Set.of())))));
                    if (!symbol.members().isEmpty()) {
                        owners.add(symbol);
                    }
                }
            }
        }
        for (SymbolSnapshot owner : owners) {
            members.put(
                    owner.definition(),
                    owner.members().stream()
                            .map(member -> {
                                SymbolIndex.Entry entry = written.get(member.definition());
                                return entry != null
                                                && entry.name()
                                                        .equals(member.symbol().name())
                                        ? entry
                                        : entry(member, List.of());
                            })
                            .toList());
        }
        entries = List.copyOf(written.values());
    }

    private SymbolIndex.Entry entry(SymbolSnapshot snapshot, List<Location> uses) {
        Symbol symbol = snapshot.symbol();
        Location definition = snapshot.definition();
        boolean described =
                !(symbol instanceof Symbol.Parameter) && definition.text().equals(symbol.name());
        return new SymbolIndex.Entry(
                symbol.name(),
                snapshot.owner(),
                snapshot.kind(),
                placed.getOrDefault(symbol, snapshot.value()),
                snapshot.type(),
                described
                        ? comments.computeIfAbsent(
                                new Location(definition.file(), definition.line(), 1, 0),
                                line -> SymbolIndexer.comment(definition))
                        : "",
                definition,
                uses);
    }

    private static Map<Location, Set<Location>> usesByDefinition(List<NameUse> mentions) {
        Comparator<Location> order = Comparator.comparing(
                        (Location use) -> use.file().toString())
                .thenComparingInt(Location::line)
                .thenComparingInt(Location::column);
        Map<Location, Set<Location>> uses = new HashMap<>();
        for (NameUse mention : mentions) {
            Location definition = mention.definition();
            Location use = mention.use();
            // "me" and the "count" of "sheet.count" have their owner's definition, but a rename must leave them alone.
            if (!use.equals(definition) && use.text().equals(definition.text())) {
                uses.computeIfAbsent(definition, key -> new TreeSet<>(order)).add(use);
            }
        }
        return uses;
    }
}
