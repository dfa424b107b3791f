package jobcon.ide.service.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.TokenizedLine;

/**
 * A line from the assembler's parser, with each token classified by {@link Highlighter}.
 *
 * @param tokens all of the line, including spaces and the comment
 * @param words the tokens without spaces and the comment, indexed as in {@code syntax}
 */
record ClassifiedLine(TokenizedLine syntax, List<Token> tokens, List<Token> words) {
    private static final int CACHE_SIZE = 30_000;
    private static final Map<String, ClassifiedLine> CACHE = new ConcurrentHashMap<>();

    static ClassifiedLine of(String text, boolean inEnum) {
        if (CACHE.size() > CACHE_SIZE) {
            CACHE.clear();
        }
        ClassifiedLine line = CACHE.computeIfAbsent(text, key -> Highlighter.classify(TokenizedLine.of(key)));
        return inEnum ? Highlighter.classify(line.syntax.insideEnum()) : line;
    }

    String text() {
        return syntax.text();
    }

    int head() {
        return syntax.head();
    }

    boolean inEnum() {
        return syntax.inEnum();
    }

    Optional<Directive> directive() {
        return Optional.ofNullable(syntax.directive());
    }

    boolean is(Directive wanted) {
        return syntax.is(wanted);
    }

    /** The text of a word; empty past either end. */
    String word(int index) {
        return index >= 0 && index < words.size() ? words.get(index).text() : "";
    }

    boolean isKind(int index, Token.Kind kind) {
        return index >= 0 && index < words.size() && words.get(index).kind() == kind;
    }

    /** The line from one word to the last. */
    String from(int index) {
        return index < words.size()
                ? text().substring(
                                words.get(index).start(),
                                words.get(words.size() - 1).end())
                : "";
    }

    Optional<Token> comment() {
        return tokens.isEmpty()
                ? Optional.empty()
                : Optional.of(tokens.get(tokens.size() - 1)).filter(last -> last.kind() == Token.Kind.COMMENT);
    }

    boolean isConstant() {
        return !inEnum() && isKind(head(), Token.Kind.DEFINITION);
    }

    /** How many commas stand between the operands, those of functions aside. */
    int commas() {
        int depth = 0;
        int commas = 0;
        for (Token word : words) {
            depth += word.text().equals("(") ? 1 : word.text().equals(")") ? -1 : 0;
            commas += depth <= 0 && word.text().equals(",") ? 1 : 0;
        }
        return commas;
    }

    /** The index of the word under a caret, or of the name that ends there; -1 if there is none. */
    int wordAt(int column) {
        int found = -1;
        for (int i = 0; i < words.size() && words.get(i).start() <= column; i++) {
            if (column <= words.get(i).end() && !isKind(i, Token.Kind.PUNCTUATION)) {
                found = i;
            }
        }
        return found;
    }
}
