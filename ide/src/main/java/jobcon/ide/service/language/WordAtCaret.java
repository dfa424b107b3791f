package jobcon.ide.service.language;

import java.util.List;
import java.util.Optional;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Statement;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;

/** The word at a caret offset, if any, and what it refers to. */
final class WordAtCaret {
    final EditorNameResolver lookup;
    final int line;
    final ClassifiedLine statement;
    private final int index;

    WordAtCaret(SourceDocument source, int offset, SymbolIndex names) {
        lookup = new EditorNameResolver(source, names);
        line = source.lineAt(offset);
        statement = source.classifiedLine(line);
        int column = source.columnAt(offset);
        // In MML, only the name of a sound is a symbol. A note may be spelled like one.
        boolean mayBeSymbol = !source.isMml()
                || source.tokens(line).stream()
                        .anyMatch(token -> token.kind() == HighlightToken.Kind.DEFINITION
                                && token.start() <= column
                                && column <= token.end());
        index = mayBeSymbol ? statement.wordAt(column) : -1;
    }

    Optional<HighlightToken> token() {
        return index < 0 ? Optional.empty() : Optional.of(statement.words().get(index));
    }

    Optional<Entry> entry() {
        return token().flatMap(token -> lookup.resolve(line, index).stream().findFirst());
    }

    Optional<BuiltinHelp> reference() {
        return token().flatMap(token -> BuiltinHelp.to(statement, index));
    }

    /** Whether it is the mnemonic or the macro of its line. */
    boolean startsCommand() {
        return index == statement.head() && statement.directive().isEmpty() && !statement.isConstant();
    }

    /** The file name, if this word is the file argument of a directive. */
    Optional<String> included() {
        return statement
                .syntax()
                .fileName()
                .filter(name -> statement.word(index).equals('"' + name + '"'));
    }

    Optional<String> libraryFile() {
        return included().filter(StandardLibrary.FILES::contains);
    }

    /** The hover for a number: its value in decimal, hexadecimal and binary. */
    Optional<HoverInfo> number() {
        if (!statement.isKind(index, HighlightToken.Kind.NUMBER)) {
            return Optional.empty();
        }
        int first = statement.isKind(index - 1, HighlightToken.Kind.NUMBER) ? index - 1 : index;
        String text = statement.word(first) + (statement.word(first).equals("%") ? statement.word(first + 1) : "");
        Statement parsed = new LineParser().parse(".byte " + text).statement();
        if (parsed != null && parsed.expressions().findFirst().orElse(null) instanceof Expr.Literal<?> literal) {
            return Optional.of(new HoverInfo(
                    text,
                    "",
                    List.of(
                            new HoverInfo.Fact("Value", SymbolDescriptions.number(literal.value())),
                            new HoverInfo.Fact("Bits", "%" + Long.toBinaryString(literal.value())))));
        }
        return Optional.empty();
    }
}
