package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import jobcon.assembler.syntax.JobconLexer;
import jobcon.ide.service.language.Token.Kind;
import jobcon.spec.isa.Operation;
import org.antlr.v4.runtime.CharStreams;
import org.jspecify.annotations.Nullable;

/** Says what each piece of a line is: the assembler's lexer cuts it up, and each name is judged by its place. */
public final class Highlighter {
    private final List<Token> words;
    private final boolean inEnum;
    private final int head;
    private final int[] depths;
    private final @Nullable Directive directive;

    private Highlighter(List<Token> words, boolean inEnum) {
        this.words = words;
        this.inEnum = inEnum && !word(0).startsWith(".");
        head = Statement.headOf(words);
        directive = Directive.named(word(head)).orElse(null);
        depths = new int[words.size()];
        for (int i = 1; i < depths.length; i++) {
            depths[i] = depths[i - 1]
                    + (word(i - 1).equals("(") ? 1 : 0)
                    - (word(i - 1).equals(")") ? 1 : 0);
        }
    }

    /** The tokens of a line, which together cover all of it. */
    public static List<Token> tokens(String line, boolean inEnum) {
        return Statement.of(line, inEnum).tokens();
    }

    /** Whether the line after this one is inside an {@code .enum} block: all that one line passes to the next. */
    public static boolean inEnumAfter(String line, boolean inEnum) {
        if (!Statement.mayHaveDirective(line)) {
            return inEnum;
        }
        Statement statement = Statement.of(line, false);
        return statement.is(Directive.ENUM) ? statement.opensBlock() : inEnum && !statement.is(Directive.END);
    }

    static List<Token> read(String line, boolean inEnum) {
        List<Token> tokens = lex(line);
        Highlighter places = new Highlighter(Statement.wordsOf(tokens), inEnum);
        List<Token> judged = new ArrayList<>(tokens.size());
        int index = 0;
        for (Token token : tokens) {
            judged.add(token.isCode() ? new Token(token.start(), token.text(), places.kind(index++)) : token);
        }
        return List.copyOf(judged);
    }

    private static List<Token> lex(String line) {
        JobconLexer lexer = new JobconLexer(CharStreams.fromString(line));
        List<Token> tokens = new ArrayList<>();
        int start = 0;
        for (org.antlr.v4.runtime.Token token : lexer.getAllTokens()) {
            int end = line.offsetByCodePoints(start, token.getStopIndex() - token.getStartIndex() + 1);
            tokens.add(new Token(start, line.substring(start, end), lexical(token.getType())));
            start = end;
        }
        return tokens;
    }

    private static Kind lexical(int type) {
        return switch (type) {
            case JobconLexer.SPACE -> Kind.SPACE;
            case JobconLexer.COMMENT -> Kind.COMMENT;
            case JobconLexer.REGISTER, JobconLexer.AREA -> Kind.REGISTER;
            case JobconLexer.NAME -> Kind.NAME;
            case JobconLexer.LOCAL -> Kind.LOCAL;
            case JobconLexer.DOT_NAME -> Kind.MEMBER;
            case JobconLexer.NUMBER -> Kind.NUMBER;
            case JobconLexer.STRING, JobconLexer.CHARACTER, JobconLexer.UNCLOSED -> Kind.STRING;
            case JobconLexer.STRAY -> Kind.ERROR;
            default -> Kind.PUNCTUATION;
        };
    }

    private Kind kind(int index) {
        Token token = words.get(index);
        if (token.isName()) {
            return defines(index) ? Kind.DEFINITION : token.kind() == Kind.NAME ? name(index) : token.kind();
        }
        if (token.kind() == Kind.MEMBER && index == head) {
            return Kind.DIRECTIVE;
        }
        if (token.kind() == Kind.MEMBER && index == head + 1 && !inEnum && directive == null) {
            return kind(head);
        }
        return startsBinaryNumber(index) ? Kind.NUMBER : token.kind();
    }

    private boolean startsBinaryNumber(int index) {
        if (!word(index).equals("%") || index == 0 || index + 1 == words.size()) {
            return false;
        }
        String before = word(index - 1);
        boolean afterValue = words.get(index - 1).kind() == Kind.PUNCTUATION
                ? before.equals(")") || before.equals("]")
                : index - 1 != head
                        && !(index - 2 == head && before.startsWith("."))
                        && kind(index - 1) != Kind.MNEMONIC;
        return !afterValue && words.get(index + 1).kind() == Kind.NUMBER;
    }

    private boolean defines(int index) {
        if (inEnum) {
            return index == 0 || startsArgument(index);
        }
        if (index <= head) {
            return index < head || word(index + 1).equals("=");
        }
        if (directive == Directive.ENUM) {
            return startsArgument(index)
                    || (index == head + 3 && word(index - 1).equals(":"));
        }
        if (directive == Directive.MACRO) {
            return startsArgument(index) || index == head + 2;
        }
        if (directive == Directive.REPEAT) {
            return index > head + 1 && startsArgument(index);
        }
        return directive != null && directive.definesName() && index == head + 1;
    }

    /** Whether a word comes first after the head or after a comma that is not a function's. */
    private boolean startsArgument(int index) {
        return word(index - 1).equals(",") ? depths[index] == 0 : index == head + 1 && !inEnum;
    }

    private Kind name(int index) {
        String word = word(index);
        if (index == head && !inEnum) {
            List<Operation> forms = Vocabulary.forms(word);
            boolean givesWay = forms.contains(Operation.YIELD) || forms.contains(Operation.SLEEP);
            return givesWay ? Kind.GIVES_WAY : forms.isEmpty() ? Kind.MACRO : Kind.MNEMONIC;
        }
        if (index == head + 1 && Vocabulary.keywordsAfter(word(head)).contains(Vocabulary.lower(word))) {
            boolean hasOperand = index + 1 < words.size()
                    && !word(index + 1).equals(",")
                    && !word(index + 1).startsWith(".");
            if (hasOperand || Vocabulary.forms(word(head)).contains(Operation.WAIT)) {
                return Kind.MNEMONIC;
            }
        }
        if (directive != null && isKeyword(directive, index)) {
            return Kind.KEYWORD;
        }
        boolean builtin = word(index + 1).equals("(")
                ? Vocabulary.function(word).isPresent()
                : Vocabulary.builtin(word).isPresent();
        return builtin ? Kind.BUILTIN : Kind.NAME;
    }

    private boolean isKeyword(Directive of, int index) {
        String word = Vocabulary.lower(word(index));
        if (word(index + 1).equals("=")) {
            return of.options().contains(word);
        }
        return of == Directive.ALLOW
                || (of.keywords().contains(word) && (word(index - 1).equals(":") || startsArgument(index)));
    }

    private String word(int index) {
        return index >= 0 && index < words.size() ? words.get(index).text() : "";
    }
}
