package jobcon.assembler.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringJoiner;
import jobcon.assembler.eval.ExpressionEvaluator;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.facts.Lazy;
import jobcon.assembler.facts.SymbolIndex;
import jobcon.assembler.layout.ChunkCache;
import jobcon.assembler.layout.LaidOutProgram;
import jobcon.assembler.layout.LayoutPass;
import jobcon.assembler.layout.NameUse;
import jobcon.assembler.layout.SourceVersions;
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

    /** The snapshots of a run of definitions. They last until one of their files is edited. */
    private static final class Run {
        final List<Symbol> symbols;
        List<SymbolSnapshot> snapshots = List.of();
        final List<SourceFile> files = new ArrayList<>();
        /** The symbols and members whose values depend on the layout, or are missing because of an error. */
        final List<Symbol> placed = new ArrayList<>();
        /** False if a type depends on the layout, or has an error. */
        boolean reusable;

        Run(List<Symbol> symbols) {
            this.symbols = symbols;
        }
    }

    private static final class Cache {
        final ChunkCache<Symbol, Run> runs = new ChunkCache<>();
    }

    private final ExpressionEvaluator values;
    private final Optional<LaidOutProgram> program;
    /** Whether the snapshots of the current run hold for any layout. */
    private boolean complete;

    private SymbolIndexer(ExpressionEvaluator values, Optional<LaidOutProgram> program) {
        this.values = values;
        this.program = program;
    }

    /** If layout failed, labels and blocks have no value in the index. */
    public static SymbolIndex of(ExpandedProgram expanded, LayoutPass.Result layout, Optional<ProofResults> facts) {
        SymbolIndexer indexer = new SymbolIndexer(layout.values(), layout.program());
        List<List<SymbolSnapshot>> symbols = new ArrayList<>();
        Map<Symbol, OptionalLong> placed =
                new HashMap<>(expanded.names().defined().size());
        layout.values().workBudget().startCounting();
        for (Run run : expanded.caches()
                .get(Cache.class, Cache::new)
                .runs
                .results(expanded.names().defined(), Run::new)) {
            if (!run.reusable || SourceVersions.anySuperseded(run.files)) {
                indexer.takeSnapshots(run);
            }
            symbols.add(run.snapshots);
            for (Symbol symbol : run.placed) {
                placed.put(symbol, indexer.value(symbol));
            }
        }
        layout.values().workBudget().stopCounting();
        List<NameUse> mentions = layout.mentions().snapshot();
        Lazy<IndexEntries> entries = new Lazy<>(() -> new IndexEntries(symbols, placed, mentions));
        return new SymbolIndex(
                Lazy.list(() -> entries.get().entries),
                () -> entries.get().members,
                facts.map(ProofResults::lines).orElse(List.of()),
                facts.map(ProofResults::blocks).orElse(List.of()),
                expanded.inactiveBranches());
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

    private void takeSnapshots(Run run) {
        run.reusable = false;
        run.files.clear();
        run.placed.clear();
        complete = true;
        List<SymbolSnapshot> snapshots = new ArrayList<>(run.symbols.size());
        for (Symbol symbol : run.symbols) {
            snapshots.add(
                    snapshot(symbol, SymbolResolver.mayHaveMembers(symbol) ? members(symbol, run) : List.of(), run));
        }
        run.snapshots = snapshots;
        run.reusable = complete;
    }

    private SymbolSnapshot snapshot(Symbol symbol, List<SymbolSnapshot> members, Run run) {
        Location definition = symbol.site().location();
        SourceVersions.add(definition.file(), run.files);
        values.takeReadLayout();
        Optional<DataType> type = type(symbol);
        complete &= !values.takeReadLayout();
        OptionalLong value = symbol instanceof Symbol.Label ? OptionalLong.empty() : value(symbol);
        if (values.takeReadLayout() || (value.isEmpty() && ExpressionEvaluator.mayHaveValue(symbol))) {
            run.placed.add(symbol);
        }
        return new SymbolSnapshot(symbol, owner(symbol), kind(symbol), value, type, definition, members);
    }

    private List<SymbolSnapshot> members(Symbol owner, Run run) {
        List<SymbolSnapshot> members = new ArrayList<>();
        try {
            for (Symbol member : values.resolver().membersOf(owner)) {
                members.add(snapshot(member, List.of(), run));
            }
        } catch (Problem | BuildAborted unknown) {
            complete = false;
            return List.of();
        }
        return members;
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
            complete = false;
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
