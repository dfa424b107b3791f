package jobcon.assembler.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import jobcon.spec.isa.Operation;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.jspecify.annotations.Nullable;

/** Parses lines, and remembers them by their text. Not for several threads at once. */
public final class LineParser {
    /** Each form such as {@code kill group} whose keyword is followed by an operand. */
    private static final Set<String> KEYWORD_FORMS = Arrays.stream(Operation.values())
            .filter(operation -> !operation.roles().isEmpty())
            .flatMap(operation -> operation.keyword().map(word -> operation.mnemonic() + " " + word).stream())
            .collect(Collectors.toUnmodifiableSet());

    private final JobconLexer lexer = newLexer();
    private final ShallowParser parser = new ShallowParser();
    private Map<String, Line> current = new HashMap<>();
    private Map<String, Line> previous = new HashMap<>();

    /** What follows the semicolon of a line; empty if it has none. */
    public static String commentOf(String text) {
        String comment = text.indexOf(';') < 0 ? null : new Tokens(newLexer(), text).comment;
        return comment == null ? "" : comment;
    }

    /**
     * Parses a text that is exactly one expression. Unlike source, it may index an array: {@code fleet[2]} is a
     * binary expression with the operator {@code []}.
     *
     * @throws Mistake.Found if the text is anything else
     */
    public static Expr<Columns> parseExpression(String text) {
        LineParser fresh = new LineParser();
        Tokens tokens = new Tokens(fresh.lexer, text);
        if (tokens.list.isEmpty()) {
            throw Mistake.syntax(new Columns(1, 1), "expected a value, but the line ends", null)
                    .found();
        }
        for (int i = 1; i < tokens.list.size(); i++) {
            boolean indexable = tokens.isName(i - 1)
                    || tokens.type(i - 1) == JobconLexer.DOT_NAME
                    || tokens.type(i - 1) == JobconLexer.CLOSE_BRACKET;
            if (indexable && tokens.type(i) == JobconLexer.OPEN_BRACKET) {
                tokens.retag(i, JobconParser.INDEX);
            }
        }
        return fresh.run(tokens, Explainer.NO_HEAD, () -> TreeBuilder.expression(fresh.parser.expression()));
    }

    /** Forgets the lines that have not been asked for since the call before. */
    public void forgetUnused() {
        previous = current;
        current = new HashMap<>(previous.size() * 2);
    }

    public Line parse(String text) {
        Line line = current.get(text);
        if (line == null) {
            line = previous.get(text);
            line = line != null ? line : read(text, false);
            current.put(text, line);
        }
        return line;
    }

    /** Parses a line inside an {@code .enum} block, where anything but a directive is a list of names. */
    Line parseInEnum(String text) {
        Line line = parse(text);
        return line.code().isEmpty() || line.code().startsWith(".") ? line : read(text, true);
    }

    private Line read(String text, boolean inEnum) {
        Tokens tokens = new Tokens(lexer, text);
        if (tokens.list.isEmpty()) {
            return new Line(List.of(), null, null, "", 0);
        }
        int head = inEnum ? 0 : tokens.head();
        List<Expr.Name<Columns>> labels = new ArrayList<>();
        for (int i = 0; i < head; i += 2) {
            labels.add(Tokens.name(tokens.list.get(i)));
        }
        retagHead(tokens, head);
        Statement statement;
        Mistake mistake = null;
        try {
            statement = statement(tokens, inEnum);
        } catch (Mistake.Found found) {
            mistake = found.mistake();
            statement = salvage(tokens, head, inEnum);
        }
        return new Line(List.copyOf(labels), statement, mistake, tokens.code(), tokens.countWithoutCommas());
    }

    private @Nullable Statement statement(Tokens tokens, boolean inEnum) {
        return run(
                tokens,
                tokens.head(),
                () -> inEnum
                        ? TreeBuilder.enumNames(parser.enumLine())
                        : TreeBuilder.statement(parser.line().statement()));
    }

    private <T extends @Nullable Object> T run(Tokens tokens, int head, Supplier<T> rule) {
        if (tokens.list.size() > Limits.LINE_TOKENS) {
            String message = "this line has more than " + Limits.grouped(Limits.LINE_TOKENS) + " tokens";
            throw new Mistake("limit", Tokens.columns(tokens.list.get(0)), message, null).found();
        }
        for (Token token : tokens.list) {
            if (Tokens.isTooLong(token)) {
                String message = "a name or number has at most " + Limits.WORD_LENGTH + " characters";
                throw new Mistake("limit", Tokens.columns(token), message, null).found();
            }
        }
        parser.start(tokens);
        try {
            return rule.get();
        } catch (ParseCancellationException failure) {
            Token offender = failure.getCause() instanceof RecognitionException cause
                    ? cause.getOffendingToken()
                    : parser.getCurrentToken();
            throw Explainer.explain(tokens, offender.getTokenIndex(), head).found();
        }
    }

    private static JobconLexer newLexer() {
        return new JobconLexer(CharStreams.fromString(""));
    }

    private static void retagHead(Tokens tokens, int head) {
        if (tokens.type(head) == JobconLexer.DOT_NAME) {
            int type = switch (tokens.lowerCase(head)) {
                case ".var" -> JobconParser.VAR;
                case ".macro" -> JobconParser.MACRO;
                case ".enum" -> JobconParser.ENUM;
                default -> JobconParser.DIRECTIVE;
            };
            tokens.retag(head, type);
        } else if (tokens.type(head + 1) == JobconLexer.NAME
                && tokens.type(head + 2) != Token.EOF
                && tokens.type(head + 2) != JobconLexer.COMMA
                && tokens.type(head + 2) != JobconLexer.DOT_NAME
                && KEYWORD_FORMS.contains(tokens.lowerCase(head) + " " + tokens.lowerCase(head + 1))) {
            tokens.retag(head + 1, JobconParser.KEYWORD);
        }
    }

    private static @Nullable Statement salvage(Tokens tokens, int head, boolean inEnum) {
        if (tokens.type(head) == Token.EOF) {
            return null;
        }
        String first = tokens.lowerCase(head);
        String directive = first.startsWith(".") ? first : "";
        int defined = directive.isEmpty() ? head : head + 1;
        boolean defines = tokens.isName(defined)
                && (!directive.isEmpty() || inEnum || tokens.type(head + 1) == JobconLexer.EQUALS);
        List<Expr.Name<Columns>> others = new ArrayList<>();
        for (int i = defined + 1; i < tokens.list.size() && (inEnum || directive.equals(".enum")); i++) {
            if (tokens.isName(i)) {
                others.add(Tokens.name(tokens.list.get(i)));
            }
        }
        Expr.Name<Columns> name = defines ? Tokens.name(tokens.list.get(defined)) : null;
        return new Statement.Unreadable(Tokens.columns(tokens.list.get(head)), directive, name, others);
    }

    /** Stops at the first error, and before nesting can overflow the stack. */
    private static final class ShallowParser extends JobconParser {
        private int depth;

        ShallowParser() {
            super(new CommonTokenStream(newLexer()));
            removeErrorListeners();
            setErrorHandler(new BailErrorStrategy());
            getInterpreter().setPredictionMode(PredictionMode.SLL);
        }

        void start(Tokens tokens) {
            depth = 0;
            setTokenStream(new CommonTokenStream(new ListTokenSource(tokens.list)));
            setState(-1);
        }

        @Override
        public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
            if (++depth > Limits.EXPRESSION_DEPTH) {
                throw TreeBuilder.tooDeep(getCurrentToken());
            }
            super.enterRecursionRule(context, state, rule, precedence);
        }

        @Override
        public void unrollRecursionContexts(ParserRuleContext parent) {
            depth--;
            super.unrollRecursionContexts(parent);
        }
    }
}
