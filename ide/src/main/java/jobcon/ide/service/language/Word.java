package jobcon.ide.service.language;

import java.util.List;
import java.util.Optional;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.facts.SymbolIndex.Entry;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Statement;

/** The word at a caret offset, if any, and what it refers to. */
final class Word {
    final Lookup lookup;
    final int line;
    final ClassifiedLine statement;
    private final int index;

    Word(Source source, int offset, SymbolIndex names) {
        lookup = new Lookup(source, names);
        line = source.lineAt(offset);
        statement = source.statement(line);
        index = statement.wordAt(source.columnAt(offset));
    }

    Optional<Token> token() {
        return index < 0 ? Optional.empty() : Optional.of(statement.words().get(index));
    }

    Optional<Entry> entry() {
        return token().flatMap(token -> lookup.meanings(line, index).stream().findFirst());
    }

    Optional<Reference> reference() {
        return token().flatMap(token -> Reference.to(statement, index));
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

    /** The hover for a number: its value in decimal, hexadecimal and binary. */
    Optional<Hover> number() {
        if (!statement.isKind(index, Token.Kind.NUMBER)) {
            return Optional.empty();
        }
        int first = statement.isKind(index - 1, Token.Kind.NUMBER) ? index - 1 : index;
        String text = statement.word(first) + (statement.word(first).equals("%") ? statement.word(first + 1) : "");
        Statement parsed = new LineParser().parse(".byte " + text).statement();
        if (parsed != null && parsed.expressions().findFirst().orElse(null) instanceof Expr.Literal<?> literal) {
            return Optional.of(new Hover(
                    text,
                    "",
                    List.of(
                            new Hover.Fact("Value", Descriptions.number(literal.value())),
                            new Hover.Fact("Bits", "%" + Long.toBinaryString(literal.value())))));
        }
        return Optional.empty();
    }
}
