package jobcon.assembler.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.facts.Lazy;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.LayoutPass;
import jobcon.assembler.layout.NameUse;
import jobcon.assembler.model.BuildAborted;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.prove.ProofResults;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.debuginfo.ConstantInfo;
import jobcon.spec.debuginfo.DataType;

/** Makes the symbol index from the definitions and mentions that a build noted. */
public final class SymbolIndexer {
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

    private final ExpressionEvaluator values;
    private final Optional<LaidOutProgram> program;
    private final Map<Location, String> comments = new HashMap<>();

    private SymbolIndexer(ExpressionEvaluator values, Optional<LaidOutProgram> program) {
        this.values = values;
        this.program = program;
    }

    /** If layout failed, labels and blocks have no value in the index. */
    public static SymbolIndex of(ExpandedProgram expanded, LayoutPass.Result layout, Optional<ProofResults> facts) {
        SymbolIndexer indexer = new SymbolIndexer(layout.values(), layout.program());
        List<NameUse> mentions = layout.mentions().snapshot();
        Lazy<Map<Location, Set<Location>>> uses = new Lazy<>(() -> usesByDefinition(mentions));
        layout.values().workBudget().startCounting();
        Map<Location, SymbolIndex.Entry> entries =
                new LinkedHashMap<>(2 * expanded.names().defined().size());
        List<Symbol> owners = new ArrayList<>();
        for (Symbol symbol : expanded.names().defined()) {
            Location definition = symbol.site().location();
            if (!entries.containsKey(definition)) {
                List<Location> used = Lazy.list(() -> List.copyOf(uses.get().getOrDefault(definition, Set.of())));
                entries.put(definition, indexer.entry(symbol, definition, used));
                if (SymbolResolver.mayHaveMembers(symbol)) {
                    owners.add(symbol);
                }
            }
        }
        Map<Location, List<SymbolIndex.Entry>> members = new HashMap<>(2 * owners.size());
        for (Symbol owner : owners) {
            members.put(owner.site().location(), indexer.members(owner, entries));
        }
        layout.values().workBudget().stopCounting();
        return new SymbolIndex(
                List.copyOf(entries.values()),
                Collections.unmodifiableMap(members),
                facts.map(ProofResults::lines).orElse(List.of()),
                facts.map(ProofResults::blocks).orElse(List.of()),
                expanded.inactiveBranches());
    }

    private static Map<Location, Set<Location>> usesByDefinition(List<NameUse> mentions) {
        Comparator<Location> order = Comparator.comparing(
                        (Location use) -> use.file().toString())
                .thenComparingInt(Location::line)
                .thenComparingInt(Location::column);
        Map<Location, Set<Location>> uses = new HashMap<>();
        for (NameUse mention : mentions) {
            Location definition = mention.definition();
            Location use = mention.use();
            // "me" and the "count" of "sheet.count" have their owner's definition, but a rename must leave them alone.
            if (!use.equals(definition) && use.text().equals(definition.text())) {
                uses.computeIfAbsent(definition, key -> new TreeSet<>(order)).add(use);
            }
        }
        return uses;
    }

    /** The names for the cartridge's debug information that its variables, labels and kinds do not cover. */
    static List<ConstantInfo> constants(LaidOutProgram program) {
        SymbolIndexer indexer = new SymbolIndexer(program.values(), Optional.of(program));
        Map<String, ConstantInfo> constants = new LinkedHashMap<>();
        program.values().workBudget().startCounting();
        for (Symbol symbol : program.expanded().names().defined()) {
            if (!isNumber(symbol)) {
                continue;
            }
            String name = symbol.qualifiedName();
            if (symbol.site().inLibrary() && (name.startsWith("_") || constants.containsKey(name))) {
                continue;
            }
            OptionalLong value = indexer.value(symbol);
            if (value.isPresent() && value.getAsLong() == (int) value.getAsLong()) {
                constants.put(name, new ConstantInfo(name, (int) value.getAsLong(), indexer.element(symbol)));
            }
        }
        program.values().workBudget().stopCounting();
        return List.copyOf(constants.values());
    }

    private static boolean isNumber(Symbol symbol) {
        return switch (kind(symbol)) {
            case CONSTANT, ASSET, FIELD, DATA -> !symbol.name().startsWith("@");
            case LABEL ->
                ((Symbol.Label) symbol).section.inDataRom() && !symbol.name().startsWith("@");
            default -> false;
        };
    }

    private Optional<DataType.Scalar> element(Symbol symbol) {
        DataType type = type(symbol).orElse(null);
        while (type instanceof DataType.Array array) {
            type = array.element();
        }
        return type instanceof DataType.Scalar scalar ? Optional.of(scalar) : Optional.empty();
    }

    private static String owner(Symbol symbol) {
        return symbol instanceof Symbol.Count count ? count.counted.name() : symbol.owner();
    }

    private SymbolIndex.Entry entry(Symbol symbol, Location definition, List<Location> uses) {
        boolean described =
                !(symbol instanceof Symbol.Parameter) && definition.text().equals(symbol.name());
        return new SymbolIndex.Entry(
                symbol.name(),
                owner(symbol),
                kind(symbol),
                value(symbol),
                type(symbol),
                described ? commentOfLine(definition) : "",
                definition,
                uses);
    }

    private String commentOfLine(Location definition) {
        Location line = new Location(definition.file(), definition.line(), 1, 0);
        String comment = comments.get(line);
        if (comment == null) {
            comment = comment(definition);
            comments.put(line, comment);
        }
        return comment;
    }

    private List<SymbolIndex.Entry> members(Symbol owner, Map<Location, SymbolIndex.Entry> entries) {
        List<SymbolIndex.Entry> members = new ArrayList<>();
        try {
            for (Symbol member : values.resolver().membersOf(owner)) {
                Location definition = member.site().location();
                SymbolIndex.Entry written = entries.get(definition);
                members.add(
                        written != null && written.name().equals(member.name())
                                ? written
                                : entry(member, definition, List.of()));
            }
        } catch (Problem | BuildAborted unknown) {
            return List.of();
        }
        return List.copyOf(members);
    }

    private Optional<DataType> type(Symbol symbol) {
        Symbol.Struct struct =
                symbol instanceof Symbol.BlockSymbol block && block.kind == Symbol.BlockSymbol.Kind.SPRITE_JOB
                        ? block.workArea
                        : symbol instanceof Symbol.Struct itself ? itself : null;
        try {
            if (symbol instanceof Symbol.Typed typed) {
                return Optional.of(values.types().of(typed));
            }
            return struct == null
                    ? Optional.empty()
                    : Optional.of(values.types().layout(struct).type());
        } catch (Problem | BuildAborted none) {
            return Optional.empty();
        }
    }

    private static SymbolIndex.Kind kind(Symbol symbol) {
        if (symbol instanceof Symbol.BlockSymbol block) {
            return block.isJob()
                    ? SymbolIndex.Kind.JOB
                    : block.isProc() ? SymbolIndex.Kind.PROC : SymbolIndex.Kind.DATA;
        }
        return KINDS.getOrDefault(symbol.getClass(), SymbolIndex.Kind.CONSTANT);
    }

    private OptionalLong value(Symbol symbol) {
        Section section = symbol instanceof Symbol.Label label
                ? label.section
                : symbol instanceof Symbol.BlockSymbol block ? block.section : null;
        if (!ExpressionEvaluator.mayHaveValue(symbol)
                || (section != null && (program.isEmpty() || !program.get().keeps(section)))) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(values.valueOf(symbol, symbol.site()));
        } catch (Problem | BuildAborted none) {
            return OptionalLong.empty();
        }
    }

    /** The comment lines just above a definition, or else the one beside it, without semicolons. */
    public static String comment(Location definition) {
        SourceFile file = definition.file();
        int first = definition.line();
        // An indented comment may be the tail of the one beside the line above.
        while (isComment(file.line(first - 1), Math.max(definition.column(), TAIL_COLUMN))) {
            first--;
        }
        if (first < definition.line()) {
            StringJoiner above = new StringJoiner("\n");
            for (int number = first; number < definition.line(); number++) {
                above.add(unmarked(file.line(number).strip()));
            }
            return above.toString();
        }
        String line = file.line(definition.line());
        int start = line.indexOf(';');
        if (start < 0) {
            return "";
        }
        boolean mayBeQuoted = line.lastIndexOf('"', start) >= 0 || line.lastIndexOf('\'', start) >= 0;
        return unmarked(mayBeQuoted ? TokenizedLine.of(line).comment() : line.substring(start));
    }

    private static boolean isComment(String line, int startingBefore) {
        int start = 0;
        while (start < line.length() && Character.isWhitespace(line.charAt(start))) {
            start++;
        }
        return start < startingBefore && line.startsWith(";", start);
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
