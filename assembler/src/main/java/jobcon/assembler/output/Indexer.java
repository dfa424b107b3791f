package jobcon.assembler.output;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import jobcon.assembler.Location;
import jobcon.assembler.SymbolIndex;
import jobcon.assembler.eval.Evaluator;
import jobcon.assembler.layout.LaidOut;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.prove.Facts;
import jobcon.assembler.syntax.LineParser;

/** Makes the symbol index from the definitions and mentions that a build noted. */
public final class Indexer {
    private static final int TAIL_COLUMN = 16;

    private static final Map<Class<? extends Symbol>, SymbolIndex.Kind> KINDS = Map.of(
            Symbol.Var.class, SymbolIndex.Kind.VARIABLE,
            Symbol.Field.class, SymbolIndex.Kind.FIELD,
            Symbol.Struct.class, SymbolIndex.Kind.STRUCT,
            Symbol.Label.class, SymbolIndex.Kind.LABEL,
            Symbol.Enumeration.class, SymbolIndex.Kind.ENUM,
            Symbol.Computed.class, SymbolIndex.Kind.ASSET,
            Symbol.Macro.class, SymbolIndex.Kind.MACRO,
            Symbol.Parameter.class, SymbolIndex.Kind.PARAMETER);

    private Indexer() {}

    /** @param program present if layout succeeded; without it, only values that need no address are given */
    public static SymbolIndex of(Unit unit, Evaluator values, Optional<LaidOut> program, Optional<Facts> facts) {
        Map<Location, Symbol> definitions = new LinkedHashMap<>();
        unit.names
                .defined()
                .forEach(symbol -> definitions.putIfAbsent(symbol.site().location(), symbol));
        Map<Location, Set<Location>> uses = new HashMap<>();
        for (Unit.Mention mention : unit.mentions) {
            Location definition = mention.symbol().site().location();
            Location use = mention.site().location();
            // "me" stands for a work area that bears its block's name, but a rename must leave it alone.
            if (!use.equals(definition) && use.text().equals(mention.symbol().name())) {
                uses.computeIfAbsent(definition, key -> new LinkedHashSet<>()).add(use);
            }
        }
        Comparator<Location> order = Comparator.comparing(
                        (Location use) -> use.file().toString())
                .thenComparingInt(Location::line)
                .thenComparingInt(Location::column);
        List<SymbolIndex.Entry> entries = new ArrayList<>();
        definitions.forEach((definition, symbol) -> entries.add(new SymbolIndex.Entry(
                symbol.name(),
                symbol.owner(),
                kind(symbol),
                value(symbol, values, program),
                symbol instanceof Symbol.Parameter ? "" : comment(definition),
                definition,
                uses.getOrDefault(definition, Set.of()).stream().sorted(order).toList())));
        return new SymbolIndex(
                entries,
                facts.map(Facts::lines).orElse(List.of()),
                facts.map(Facts::blocks).orElse(List.of()));
    }

    private static SymbolIndex.Kind kind(Symbol symbol) {
        if (symbol instanceof Symbol.BlockName block) {
            return block.isJob()
                    ? SymbolIndex.Kind.JOB
                    : block.isProc() ? SymbolIndex.Kind.PROC : SymbolIndex.Kind.DATA;
        }
        return KINDS.getOrDefault(symbol.getClass(), SymbolIndex.Kind.CONSTANT);
    }

    private static OptionalLong value(Symbol symbol, Evaluator values, Optional<LaidOut> program) {
        Section section = symbol instanceof Symbol.Label label
                ? label.section
                : symbol instanceof Symbol.BlockName block ? block.section : null;
        if (section != null && program.filter(laidOut -> laidOut.keeps(section)).isEmpty()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(values.valueOf(symbol, symbol.site()));
        } catch (Problem none) {
            return OptionalLong.empty();
        }
    }

    private static String comment(Location definition) {
        Deque<String> above = new ArrayDeque<>();
        for (int number = definition.line() - 1;
                definition.file().line(number).strip().startsWith(";");
                number--) {
            String line = definition.file().line(number);
            // An indented comment may be the tail of the one beside the line above.
            if (line.indexOf(';') >= Math.max(definition.column(), TAIL_COLUMN)) {
                break;
            }
            above.push(unmarked(line.strip()));
        }
        if (!above.isEmpty()) {
            return String.join("\n", above);
        }
        return unmarked(LineParser.commentOf(definition.file().line(definition.line())));
    }

    private static String unmarked(String comment) {
        int start = 0;
        while (comment.startsWith(";", start)) {
            start++;
        }
        return comment.substring(comment.startsWith(" ", start) ? start + 1 : start)
                .stripTrailing();
    }
}
