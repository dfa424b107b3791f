package jobcon.ide.service.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One line in its parts, however broken it is.
 *
 * @param words the tokens without spaces and comment
 * @param head the index of the first word after the labels
 */
record Statement(
        String text, List<Token> tokens, List<Token> words, int head, Optional<Directive> directive, boolean inEnum) {
    private static final int MOST_REMEMBERED = 30_000;
    private static final Map<String, Statement> REMEMBERED = new ConcurrentHashMap<>();

    static Statement of(String text, boolean inEnum) {
        if (inEnum) {
            return read(text, true);
        }
        if (REMEMBERED.size() > MOST_REMEMBERED) {
            REMEMBERED.clear();
        }
        return REMEMBERED.computeIfAbsent(text, line -> read(line, false));
    }

    private static Statement read(String text, boolean inEnum) {
        List<Token> tokens = Highlighter.read(text, inEnum);
        List<Token> words = wordsOf(tokens);
        int head = headOf(words);
        Optional<Directive> directive =
                head < words.size() ? Directive.named(words.get(head).text()) : Optional.empty();
        return new Statement(text, tokens, words, head, directive, inEnum);
    }

    static List<Token> wordsOf(List<Token> tokens) {
        return tokens.stream().filter(Token::isCode).toList();
    }

    static int headOf(List<Token> words) {
        int head = 0;
        while (head + 1 < words.size()
                && words.get(head).isName()
                && words.get(head + 1).text().equals(":")) {
            head += 2;
        }
        return head;
    }

    /** A quick look that spares most lines the lexer. */
    static boolean mayHaveDirective(String text) {
        int before = text.indexOf('.');
        if (before < 0) {
            return false;
        }
        do {
            before--;
        } while (before >= 0 && isBlank(text.charAt(before)));
        return before < 0 || text.charAt(before) == ':';
    }

    private static boolean isBlank(char character) {
        return character <= ' ' || Character.isSpaceChar(character) || Character.getType(character) == Character.FORMAT;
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
                ? text.substring(
                        words.get(index).start(), words.get(words.size() - 1).end())
                : "";
    }

    Optional<Token> comment() {
        return tokens.isEmpty()
                ? Optional.empty()
                : Optional.of(tokens.get(tokens.size() - 1)).filter(last -> last.kind() == Token.Kind.COMMENT);
    }

    boolean is(Directive wanted) {
        return directive.orElse(null) == wanted;
    }

    /** The source, picture, map or music that it reads. */
    Optional<String> fileName() {
        int at = is(Directive.INCLUDE) || is(Directive.MUSIC)
                ? head + 1
                : is(Directive.TILES) || is(Directive.PALETTE) || is(Directive.MAP) ? head + 3 : -1;
        return Optional.of(word(at))
                .filter(word -> word.matches("\"[^\"]+\""))
                .map(word -> word.substring(1, word.length() - 1));
    }

    boolean isConstant() {
        return !inEnum && isKind(head, Token.Kind.DEFINITION);
    }

    boolean opensBlock() {
        int arguments = words.size() - head - 1;
        return directive
                .filter(found -> switch (found) {
                    case ENUM ->
                        arguments <= 1 || (arguments == 2 && word(head + 2).equals(":"));
                    case TILES -> arguments < 3 || word(head + 4).equals("=");
                    default -> found.shape == Directive.Shape.OUTER_BLOCK || found.shape == Directive.Shape.BLOCK;
                })
                .isPresent();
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
