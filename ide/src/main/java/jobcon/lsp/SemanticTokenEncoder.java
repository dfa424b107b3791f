package jobcon.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.ide.service.language.SourceDocument;
import jobcon.ide.service.language.highlight.HighlightToken;
import org.eclipse.lsp4j.SemanticTokenModifiers;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.jspecify.annotations.Nullable;

/** Encodes a file's highlighting with the protocol's standard token types. Inactive lines are sent as comments. */
final class SemanticTokenEncoder {
    private static final List<String> TYPES = List.of(
            SemanticTokenTypes.Comment,
            SemanticTokenTypes.Keyword,
            SemanticTokenTypes.Macro,
            SemanticTokenTypes.Function,
            SemanticTokenTypes.Class,
            SemanticTokenTypes.Struct,
            SemanticTokenTypes.Enum,
            SemanticTokenTypes.Type,
            SemanticTokenTypes.Variable,
            SemanticTokenTypes.Parameter,
            SemanticTokenTypes.Property,
            SemanticTokenTypes.Number,
            SemanticTokenTypes.String);
    private static final int DECLARATION = 1;
    private static final int READ_ONLY = 2;
    private static final int BUILT_IN = 4;
    private static final int YIELDS = 8;

    /** The modifiers are in the order of their bits. */
    static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(
            TYPES,
            List.of(
                    SemanticTokenModifiers.Declaration, SemanticTokenModifiers.Readonly,
                    SemanticTokenModifiers.DefaultLibrary, SemanticTokenModifiers.Async));

    private record Style(String type, int modifiers) {}

    private final List<Integer> data = new ArrayList<>();
    private int lastLine = 1;
    private int lastStart;

    private SemanticTokenEncoder() {}

    static SemanticTokens encode(Document document) {
        SourceDocument source = document.source();
        Set<Integer> inactive = document.language().inactiveLines(source);
        Map<Integer, SymbolIndex.Kind> symbols = document.language().symbolKinds(source);
        SemanticTokenEncoder encoder = new SemanticTokenEncoder();
        for (int line = 1; line <= source.lineCount(); line++) {
            List<HighlightToken> tokens = inactive.contains(line)
                    ? List.of(new HighlightToken(0, source.line(line), HighlightToken.Kind.COMMENT))
                    : source.tokens(line);
            for (HighlightToken token : tokens) {
                SymbolIndex.Kind symbol = symbols.get(source.start(line) + token.start());
                Style style = symbol == null ? style(token.kind()) : style(symbol);
                if (style != null && !token.name().isEmpty()) {
                    encoder.add(line, token, style);
                }
            }
        }
        return new SemanticTokens(encoder.data);
    }

    private void add(int line, HighlightToken token, Style style) {
        int length = token.name().length();
        int start = token.end() - length;
        data.addAll(List.of(
                line - lastLine,
                line == lastLine ? start - lastStart : start,
                length,
                TYPES.indexOf(style.type()),
                style.modifiers() | (token.kind() == HighlightToken.Kind.DEFINITION ? DECLARATION : 0)));
        lastLine = line;
        lastStart = start;
    }

    private static @Nullable Style style(HighlightToken.Kind kind) {
        return switch (kind) {
            case SPACE, PUNCTUATION, ERROR -> null;
            case COMMENT -> new Style(SemanticTokenTypes.Comment, 0);
            case MNEMONIC, STATEMENT_WORD, DIRECTIVE -> new Style(SemanticTokenTypes.Keyword, 0);
            case YIELD -> new Style(SemanticTokenTypes.Keyword, YIELDS);
            case MACRO -> new Style(SemanticTokenTypes.Macro, 0);
            case DEFINITION, LOCAL, NAME -> new Style(SemanticTokenTypes.Variable, 0);
            case REGISTER -> new Style(SemanticTokenTypes.Variable, BUILT_IN);
            case BUILTIN -> new Style(SemanticTokenTypes.Variable, BUILT_IN | READ_ONLY);
            case KEYWORD -> new Style(SemanticTokenTypes.Type, 0);
            case MEMBER -> new Style(SemanticTokenTypes.Property, 0);
            case NUMBER -> new Style(SemanticTokenTypes.Number, 0);
            case STRING -> new Style(SemanticTokenTypes.String, 0);
        };
    }

    private static Style style(SymbolIndex.Kind kind) {
        return switch (kind) {
            case CONSTANT, DATA, ASSET -> new Style(SemanticTokenTypes.Variable, READ_ONLY);
            case ENUM -> new Style(SemanticTokenTypes.Enum, 0);
            case VARIABLE -> new Style(SemanticTokenTypes.Variable, 0);
            case FIELD -> new Style(SemanticTokenTypes.Property, 0);
            case STRUCT -> new Style(SemanticTokenTypes.Struct, 0);
            case LABEL, PROC -> new Style(SemanticTokenTypes.Function, 0);
            case JOB -> new Style(SemanticTokenTypes.Class, 0);
            case MACRO -> new Style(SemanticTokenTypes.Macro, 0);
            case PARAMETER -> new Style(SemanticTokenTypes.Parameter, 0);
        };
    }
}
