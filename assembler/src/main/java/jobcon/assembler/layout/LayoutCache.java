package jobcon.assembler.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobcon.assembler.eval.StableResults;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.AddressTable;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/**
 * What the layouts of one program share, within a build and from one build to the next. Invariant: a layout gives the
 * same result with this cache as with an empty one. Nothing that reported a problem is kept.
 */
final class LayoutCache {
    /** The cache starts again when it has grown this much, plus its first size, with the results for replaced statements. */
    private static final int SPARE_RESULTS = 10_000;

    private static final class Entry {
        final int revision;
        final References references;

        @Nullable
        SectionMemo memo;

        Entry(int revision, References references) {
            this.revision = revision;
            this.references = references;
        }
    }

    /** The names in some messages. */
    static final class Messages {
        final List<Expr<SourceSite>> arguments = new ArrayList<>();
        final References references;
        boolean passesFixedPointCheck;

        Messages(List<ProgramBuilder.Message> messages, SymbolResolver resolver) {
            messages.forEach(message -> arguments.addAll(message.arguments()));
            references = References.of(arguments, resolver);
        }
    }

    /** The definitions, among some symbols, that use other names. */
    static final class Definitions {
        final List<Symbol> symbols = new ArrayList<>();
        /** The constants of the program's own files. */
        final List<Symbol.Constant> constants = new ArrayList<>();

        boolean passesFixedPointCheck;

        Definitions(List<Symbol> defined) {
            for (Symbol symbol : defined) {
                if (!(symbol instanceof Symbol.Label) && References.leadsOn(symbol, null)) {
                    symbols.add(symbol);
                    if (symbol instanceof Symbol.Constant constant
                            && !symbol.site().inLibrary()) {
                        constants.add(constant);
                    }
                }
            }
        }
    }

    private final ChunkCache<ProgramBuilder.Mention, References> mentions = new ChunkCache<>();
    private final ChunkCache<Expr<SourceSite>, References> skipped = new ChunkCache<>();
    private final ChunkCache<ProgramBuilder.Message, Messages> messages = new ChunkCache<>();
    private final ChunkCache<Symbol, Definitions> defined = new ChunkCache<>();
    private final Map<Section, Entry> sections = new HashMap<>();
    private final Map<Symbol, References> definitions = new HashMap<>();
    private StableResults stable = new StableResults();
    private int mostResults = Integer.MAX_VALUE;
    private int[] allocation = {};

    static LayoutCache of(ExpandedProgram expanded) {
        LayoutCache cache = expanded.caches().get(LayoutCache.class, LayoutCache::new);
        if (cache.stable.size() + cache.definitions.size() > cache.mostResults) {
            cache.stable = new StableResults();
            cache.definitions.clear();
            cache.sections.clear();
            cache.mostResults = Integer.MAX_VALUE;
        }
        return cache;
    }

    StableResults stable() {
        return stable;
    }

    List<References> mentionsOf(ExpandedProgram expanded) {
        return mentions.results(expanded.mentions(), References::ofMentions);
    }

    List<References> skippedOf(ExpandedProgram expanded, SymbolResolver resolver) {
        return skipped.results(expanded.skipped(), run -> References.of(run, resolver));
    }

    List<Messages> messagesOf(ExpandedProgram expanded, SymbolResolver resolver) {
        return messages.results(expanded.messages(), run -> new Messages(run, resolver));
    }

    List<Definitions> definitionsOf(ExpandedProgram expanded) {
        return defined.results(expanded.names().defined(), Definitions::new);
    }

    References referencesOf(Section section, SymbolResolver resolver) {
        return entry(section, resolver).references;
    }

    References referencesOf(Symbol symbol, SymbolResolver resolver) {
        References references = definitions.get(symbol);
        if (references == null) {
            references = References.of(symbol, resolver);
            definitions.put(symbol, references);
        }
        return references;
    }

    /** Drops every memo if a variable or job has another number than in the previous layout. */
    void useAllocation(List<Symbol> defined, AddressTable addresses) {
        mostResults = Math.min(mostResults, 2 * (stable.size() + definitions.size()) + SPARE_RESULTS);
        int[] numbers = new int[defined.size()];
        int count = 0;
        for (Symbol symbol : defined) {
            if (symbol instanceof Symbol.Var variable) {
                numbers[count++] = addresses.of(variable);
            } else if (symbol instanceof Symbol.BlockSymbol block && block.isJob()) {
                numbers[count++] = addresses.kindIdOf(block);
            }
        }
        if (!Arrays.equals(numbers, 0, count, allocation, 0, allocation.length)) {
            allocation = Arrays.copyOf(numbers, count);
            for (Entry entry : sections.values()) {
                entry.memo = null;
            }
        }
    }

    /** Valid for the allocation of the latest {@link #useAllocation}. */
    SectionMemo memoOf(Section section, SymbolResolver resolver) {
        Entry entry = entry(section, resolver);
        if (entry.memo == null) {
            entry.memo = new SectionMemo(section);
        }
        return entry.memo;
    }

    private Entry entry(Section section, SymbolResolver resolver) {
        Entry entry = sections.get(section);
        if (entry == null || entry.revision != section.revision()) {
            entry = new Entry(section.revision(), References.of(section, resolver));
            sections.put(section, entry);
        }
        return entry;
    }
}
