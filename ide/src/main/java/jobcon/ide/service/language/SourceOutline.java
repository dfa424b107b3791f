package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jobcon.assembler.facts.SymbolIndex.Kind;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.text.TextRange;

/** Reads a file's definitions from its text alone, so that it needs no build. */
public final class SourceOutline {
    private SourceOutline() {}

    /** The blocks and names of a file, each with those inside it. Locals and parameters are left out. */
    public static List<OutlineEntry> of(SourceDocument source) {
        return source.isMml() ? MmlLanguage.outline(source) : withoutLocals(inside(source, source.blocks(), true));
    }

    /** The lines that open a {@code .test} block. */
    public static Set<Integer> testLines(SourceDocument source) {
        return tests(source.blocks()).map(SourceBlock::first).collect(Collectors.toUnmodifiableSet());
    }

    private static Stream<SourceBlock> tests(SourceBlock block) {
        return block.is(Directive.TEST)
                ? Stream.of(block)
                : block.children().stream().flatMap(SourceOutline::tests);
    }

    private static List<OutlineEntry> withoutLocals(List<OutlineEntry> headings) {
        return headings.stream()
                .filter(heading -> !heading.name().startsWith("@") && heading.kind() != Kind.PARAMETER)
                .map(heading -> heading.withChildren(withoutLocals(heading.children())))
                .toList();
    }

    /** The definitions directly in a block. With {@code deep}, those of nested blocks are their children. */
    static List<OutlineEntry> inside(SourceDocument source, SourceBlock block, boolean deep) {
        List<OutlineEntry> headings = new ArrayList<>();
        int child = 0;
        for (int line = block.first() + 1; line <= block.last(); line++) {
            if (child < block.children().size() && block.children().get(child).first() == line) {
                SourceBlock inner = block.children().get(child++);
                addBlock(source, inner, deep, headings);
                line = inner.last();
            } else if (mayDefine(source.line(line), block)) {
                headings.addAll(onLine(source, line));
            }
        }
        return headings;
    }

    /** A fast filter that spares most lines the lexer: if it is false, the line defines nothing. */
    static boolean mayDefine(String text, SourceBlock around) {
        return around.scope().is(Directive.ENUM)
                || text.indexOf(':') >= 0
                || text.indexOf('=') >= 0
                || TokenizedLine.mayHaveDirective(text);
    }

    private static void addBlock(SourceDocument source, SourceBlock block, boolean deep, List<OutlineEntry> headings) {
        TokenizedLine opening = block.opening();
        List<OutlineEntry> own = new ArrayList<>(onLine(source, block.first()));
        own.removeIf(heading -> heading.kind() == Kind.PARAMETER);
        if (block.is(Directive.MAIN) || block.is(Directive.INTERRUPT)) {
            ColumnRange word = opening.columns(opening.head());
            boolean main = block.is(Directive.MAIN);
            TextRange place = new TextRange(source.path(), block.first(), word.start(), word.length());
            own.add(new OutlineEntry(block.name(), Kind.PROC, main ? "" : "interrupt", place, block.last(), List.of()));
        }
        if (block.is(Directive.TEST)) {
            // A test's name is no symbol, so only the outline lists it.
            headings.addAll(deep ? List.of(test(source, block)) : List.of());
            return;
        }
        if (block.isTransparent() || own.size() <= opening.head() / 2) {
            headings.addAll(own);
            headings.addAll(inside(source, block, deep));
            return;
        }
        OutlineEntry named = own.remove(own.size() - 1);
        List<OutlineEntry> children = deep || block.is(Directive.ENUM) ? inside(source, block, deep) : List.of();
        headings.addAll(own);
        headings.add(
                new OutlineEntry(named.name(), named.kind(), named.detail(), named.place(), block.last(), children));
    }

    private static OutlineEntry test(SourceDocument source, SourceBlock block) {
        ColumnRange word = block.opening().columns(block.opening().head());
        TextRange place = new TextRange(source.path(), block.first(), word.start(), word.length());
        String name = block.name().replaceAll("^\"|\"$", "");
        return new OutlineEntry(name, Kind.PROC, OutlineEntry.TEST, place, block.last(), inside(source, block, true));
    }

    /** What one line defines, in order. */
    static List<OutlineEntry> onLine(SourceDocument source, int line) {
        ClassifiedLine statement = source.classifiedLine(line);
        List<OutlineEntry> headings = new ArrayList<>();
        for (int i = 0; i < statement.words().size(); i++) {
            HighlightToken word = statement.words().get(i);
            if (word.kind() == HighlightToken.Kind.DEFINITION) {
                Kind kind = kind(statement, i, source.blocks().at(line).scope());
                TextRange place = new TextRange(
                        source.path(), line, word.start() + 1, word.text().length());
                headings.add(new OutlineEntry(word.text(), kind, detail(statement, i, kind), place, line, List.of()));
            }
        }
        return headings;
    }

    private static Kind kind(ClassifiedLine statement, int index, SourceBlock around) {
        int head = statement.head();
        if (index < head) {
            return Kind.LABEL;
        }
        boolean subject = index == head + 1;
        return statement
                .directive()
                .map(directive -> switch (directive) {
                    case PROC -> Kind.PROC;
                    case JOB -> Kind.JOB;
                    case DATA -> Kind.DATA;
                    case STRUCT -> Kind.STRUCT;
                    case MACRO -> subject ? Kind.MACRO : Kind.PARAMETER;
                    case REPEAT -> Kind.PARAMETER;
                    case VAR -> isField(statement, around) ? Kind.FIELD : Kind.VARIABLE;
                    case ENUM ->
                        subject
                                        && (statement.syntax().nesting().opensBlock()
                                                || statement.word(index + 1).equals(":"))
                                ? Kind.ENUM
                                : Kind.CONSTANT;
                    default -> Kind.ASSET;
                })
                .orElse(Kind.CONSTANT);
    }

    private static boolean isField(ClassifiedLine variable, SourceBlock around) {
        boolean saved = IntStream.range(1, variable.words().size())
                .anyMatch(at ->
                        variable.word(at - 1).equals(",") && variable.word(at).equalsIgnoreCase("saved"));
        return around.is(Directive.STRUCT) || (around.is(Directive.JOB) && around.hasKeyword("sprite") && !saved);
    }

    private static String detail(ClassifiedLine statement, int index, Kind kind) {
        return switch (kind) {
            case CONSTANT -> statement.isConstant() ? statement.from(index + 1) : "";
            case VARIABLE, FIELD -> statement.from(index + 2);
            case JOB -> (statement.word(index + 2) + " job").strip();
            case PROC -> statement.word(index + 2);
            case MACRO -> statement.from(index + 1);
            case ASSET -> statement.word(index - 1).substring(1);
            default -> "";
        };
    }
}
