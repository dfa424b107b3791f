package jobcon.ide.editor;

import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.text.Segment;
import jobcon.ide.kit.Fonts;
import jobcon.ide.kit.ThemeColor;
import jobcon.ide.service.language.Highlighter;
import jobcon.ide.service.language.MmlHighlighter;
import jobcon.ide.service.language.Token;
import org.fife.ui.rsyntaxtextarea.AbstractTokenMaker;
import org.fife.ui.rsyntaxtextarea.Style;
import org.fife.ui.rsyntaxtextarea.SyntaxScheme;
import org.fife.ui.rsyntaxtextarea.TokenMap;
import org.fife.ui.rsyntaxtextarea.TokenTypes;

/** Syntax highlighting: adapts the assembler's tokens to RSyntaxTextArea, and assigns each kind a style. */
final class AsmTokenMaker extends AbstractTokenMaker {
    private static final int IN_ENUM = -1;
    private static final int REMEMBERED_LINES = 50_000;
    private static final List<Integer> NAME_TYPES = Stream.of(
                    Token.Kind.NAME, Token.Kind.LOCAL, Token.Kind.DEFINITION, Token.Kind.MACRO, Token.Kind.BUILTIN)
            .map(kind -> look(kind).type())
            .toList();

    private record Line(String text, boolean inEnum) {}

    /** A token cache. The text area requests a line's tokens at every paint, and every line's when it measures its width. */
    private final Map<Line, List<Token>> remembered = new HashMap<>();

    private final boolean mml;

    AsmTokenMaker() {
        this(false);
    }

    private AsmTokenMaker(boolean mml) {
        this.mml = mml;
    }

    /** A token maker for MML files, with the same styles. */
    static AsmTokenMaker forMml() {
        return new AsmTokenMaker(true);
    }

    boolean isAssembly() {
        return !mml;
    }

    private record Look(int type, int style) {}

    private static Look look(Token.Kind kind) {
        return switch (kind) {
            case SPACE -> new Look(TokenTypes.WHITESPACE, Font.PLAIN);
            case COMMENT -> new Look(TokenTypes.COMMENT_EOL, Font.PLAIN);
            case MNEMONIC -> new Look(TokenTypes.RESERVED_WORD, Font.PLAIN);
            case GIVES_WAY -> new Look(TokenTypes.RESERVED_WORD_2, Font.BOLD);
            case MACRO -> new Look(TokenTypes.FUNCTION, Font.ITALIC);
            case DIRECTIVE -> new Look(TokenTypes.PREPROCESSOR, Font.PLAIN);
            case DEFINITION -> new Look(TokenTypes.MARKUP_TAG_NAME, Font.BOLD);
            case LOCAL -> new Look(TokenTypes.ANNOTATION, Font.PLAIN);
            case REGISTER -> new Look(TokenTypes.VARIABLE, Font.PLAIN);
            case BUILTIN -> new Look(TokenTypes.LITERAL_BOOLEAN, Font.ITALIC);
            case KEYWORD -> new Look(TokenTypes.DATA_TYPE, Font.ITALIC);
            case MEMBER, NAME -> new Look(TokenTypes.IDENTIFIER, Font.PLAIN);
            case NUMBER -> new Look(TokenTypes.LITERAL_NUMBER_DECIMAL_INT, Font.PLAIN);
            case STRING -> new Look(TokenTypes.LITERAL_STRING_DOUBLE_QUOTE, Font.PLAIN);
            case PUNCTUATION -> new Look(TokenTypes.SEPARATOR, Font.PLAIN);
            case ERROR -> new Look(TokenTypes.ERROR_IDENTIFIER, Font.PLAIN);
        };
    }

    /** Whether a token of this type is a name that the program or the machine defines. */
    static boolean isName(int type) {
        return NAME_TYPES.contains(type);
    }

    /** The styles for the current theme and zoom. */
    static SyntaxScheme scheme() {
        SyntaxScheme scheme = new SyntaxScheme(false);
        for (int type = 0; type < scheme.getStyleCount(); type++) {
            scheme.setStyle(type, new Style(ThemeColor.TEXT.color()));
        }
        Font plain = Fonts.mono();
        for (Token.Kind kind : Token.Kind.values()) {
            Look look = look(kind);
            Font font = FontUtils.getCompositeFont(plain.getFamily(), look.style(), plain.getSize());
            scheme.setStyle(look.type(), new Style(ThemeColor.of(kind).color(), null, font));
        }
        return scheme;
    }

    private List<Token> tokens(Line line) {
        if (remembered.size() > REMEMBERED_LINES) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(
                line, key -> mml ? MmlHighlighter.tokens(key.text()) : Highlighter.tokens(key.text(), key.inEnum()));
    }

    @Override
    public org.fife.ui.rsyntaxtextarea.Token getTokenList(Segment text, int state, int offset) {
        resetTokenList();
        for (Token token : tokens(new Line(text.toString(), state == IN_ENUM))) {
            int start = text.offset + token.start();
            int last = text.offset + token.end() - 1;
            addToken(text.array, start, last, look(token.kind()).type(), offset + token.start());
        }
        addNullToken();
        return firstToken;
    }

    @Override
    public int getLastTokenTypeOnLine(Segment text, int state) {
        return !mml && Highlighter.inEnumAfter(text.toString(), state == IN_ENUM) ? IN_ENUM : TokenTypes.NULL;
    }

    @Override
    public TokenMap getWordsToHighlight() {
        return new TokenMap();
    }
}
