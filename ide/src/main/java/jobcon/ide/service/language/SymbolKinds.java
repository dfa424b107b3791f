package jobcon.ide.service.language;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.ide.service.language.highlight.HighlightToken;

/** Finds the kind of every name in a text. It asks only the index, since the scope rules are too slow for each word. */
final class SymbolKinds {
    private SymbolKinds() {}

    static Map<Integer, SymbolIndex.Kind> of(SourceDocument source, SymbolIndex index) {
        EditorNameResolver lookup = new EditorNameResolver(source, index);
        Map<Integer, SymbolIndex.Kind> kinds = new HashMap<>();
        for (int line = 1; line <= source.lineCount(); line++) {
            int start = source.start(line);
            int built = lookup.builtLine(line);
            for (HighlightToken word : source.classifiedLine(line).words()) {
                index.allAt(source.path(), built, word.end()).stream()
                        .filter(entry -> entry.name().equals(word.name()))
                        .findFirst()
                        .or(() -> byName(word, index))
                        .ifPresent(entry -> kinds.put(start + word.start(), entry.kind()));
            }
        }
        return kinds;
    }

    /** Keeps the colours of a line steady while it is edited. */
    private static Optional<Entry> byName(HighlightToken word, SymbolIndex index) {
        return word.kind() == HighlightToken.Kind.NAME || word.kind() == HighlightToken.Kind.DEFINITION
                ? index.named(word.text()).stream()
                        .filter(EditorNameResolver::isGlobal)
                        .findFirst()
                : Optional.empty();
    }
}
