package jobcon.assembler.prove.cfg;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.prove.cfg.CfgInstruction.Flow;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.OperandSize;
import jobcon.spec.isa.Operation;
import org.jspecify.annotations.Nullable;

/** Resolves each {@code .targets} list to destinations, and finds those that it seems to omit. */
final class IndirectTargetResolver {
    private final ControlFlowGraph code;
    private final Map<CfgInstruction, List<Expr<SourceSite>>> declared;
    private final SymbolResolver resolver;
    private @Nullable StoredValueIndex stored;
    private @Nullable Set<Symbol> mentioned;
    private @Nullable Set<Integer> listedAnywhere;

    /** For each data item, the data and labels that follow it with no code between. */
    private final IdentityHashMap<SectionItem, List<SectionItem>> followers = new IdentityHashMap<>();

    IndirectTargetResolver(ControlFlowGraph code, Map<CfgInstruction, List<Expr<SourceSite>>> declared) {
        this.code = code;
        this.declared = declared;
        resolver = code.program.values().resolver();
    }

    /** The entries of a jump's table, or the destinations of its {@code .targets}. */
    List<JumpDestination> listed(CfgInstruction step) {
        return listed(step, table -> wholeTable(table, isBecome(step)));
    }

    /** The kinds that a {@code become} with no list reads from a table, or that the program stores for it. */
    List<JumpDestination> inferred(CfgInstruction step) {
        Expr<SourceSite> source = source(step);
        return source == null ? List.of() : entriesIn(step, source, table -> wholeTable(table, true));
    }

    /** The entries of the table that an expression names, or else all that is stored in the place that it names. */
    private List<JumpDestination> entriesIn(
            CfgInstruction step, Expr<SourceSite> expr, Function<Symbol, List<SectionItem.Data>> contents) {
        if (code.namesTable(expr)) {
            return entries(step, List.of(expr), contents);
        }
        Symbol place = code.names.place(expr);
        return place != null && stored().isComplete(place)
                ? entries(step, stored().sources(place), contents)
                : List.of();
    }

    /** Marks each jump that reads a table or a variable in which there is a destination that its list lacks. */
    void findOmissions() {
        Map<Optional<Symbol>, Set<CfgInstruction>> byPlace = new HashMap<>();
        Set<CfgInstruction> all = new HashSet<>();
        for (CfgInstruction step : code.instructions) {
            if (step.hasUnknownTargets || declared.containsKey(step)) {
                Set<CfgInstruction> covered = byPlace.computeIfAbsent(place(step), key -> new HashSet<>());
                covered.addAll(step.targets);
                covered.addAll(step.likelyTargets);
                all.addAll(step.targets);
            }
        }
        Set<CfgInstruction> throughUnnamed = byPlace.getOrDefault(Optional.empty(), Set.of());
        for (CfgInstruction step : declared.keySet()) {
            Optional<Symbol> place = place(step);
            // Another jump may read another column of the same table, or run at another stage of the same variable.
            Set<CfgInstruction> covered = place.isEmpty() ? all : byPlace.getOrDefault(place, Set.of());
            for (JumpDestination destination : step.invalidTarget == null ? held(step) : List.<JumpDestination>of()) {
                CfgInstruction target = code.stepFor(step, destination);
                if (target != null && !covered.contains(target) && !throughUnnamed.contains(target)) {
                    step.omittedTarget = destination.written().at();
                }
            }
        }
    }

    /** The destinations that the program visibly stores in the location that a jump reads. */
    private List<JumpDestination> held(CfgInstruction step) {
        JumpTableReader held = new JumpTableReader(code, isBecome(step), table -> List.of());
        CfgInstruction setter = setter(step);
        Expr<SourceSite> source = source(step);
        if (setter != null && setter.operand(1) instanceof Operand.Value) {
            held.read(setter.written(1));
        } else if (source != null) {
            List<Expr<SourceSite>> sources = place(step).map(stored()::sources).orElse(List.of());
            spend(step.site(), sources.size());
            sources.forEach(held::read);
            if (!isBecome(step)) {
                code.names.in(source).forEach(symbol -> held.read(JumpTableReader.dataOf(symbol)));
            }
        }
        return held.found;
    }

    private Optional<Symbol> place(CfgInstruction step) {
        Expr<SourceSite> source = source(step);
        if (source == null || code.namesTable(source)) {
            return Optional.empty();
        }
        return Optional.ofNullable(code.names.place(source));
    }

    /** The memory operand from which a jump takes its destination, directly or through the {@code mov} just before it. */
    private @Nullable Expr<SourceSite> source(CfgInstruction step) {
        if (step.operand(0).inMemory()) {
            return step.written(0);
        }
        CfgInstruction setter = setter(step);
        return setter != null && setter.operand(1).inMemory() ? setter.written(1) : null;
    }

    /** The {@code mov} to a jump's operand, if it immediately precedes the jump. */
    private @Nullable CfgInstruction setter(CfgInstruction step) {
        CfgInstruction before = code.instructions.get(Math.max(step.id - 1, 0));
        boolean sets = step.equals(before.next)
                && before.operation == Operation.MOV
                && before.operand(0).equals(step.operand(0));
        return sets ? before : null;
    }

    private static boolean isBecome(CfgInstruction step) {
        return step.flow == Flow.BECOME;
    }

    private List<JumpDestination> listed(CfgInstruction step, Function<Symbol, List<SectionItem.Data>> contents) {
        if (step.operand(0) instanceof Operand.Table table) {
            return JumpTableReader.dataOf(resolver.target(step.written(0))).stream()
                    .flatMap(data -> data.expressions().stream())
                    .limit(table.entries())
                    .map(this::plain)
                    .toList();
        }
        List<JumpDestination> all = new ArrayList<>();
        for (Expr<SourceSite> expr : declared.getOrDefault(step, List.of())) {
            List<JumpDestination> entries = entriesIn(step, expr, contents);
            if (!entries.isEmpty()) {
                all.addAll(entries);
            } else if (!isUnsetHook(expr)) {
                boolean isData = code.names.place(expr) != null || code.namesTable(expr);
                all.add(isData ? new JumpDestination(expr, Symbol.UNPLACED) : plain(expr));
            }
        }
        return all;
    }

    /** A variable of the library holds no destination if the program leaves out the code that would set it. */
    private boolean isUnsetHook(Expr<SourceSite> target) {
        return target.at().inLibrary()
                && code.names.place(target) instanceof Symbol.Var hook
                && hook.site().inLibrary();
    }

    private List<JumpDestination> entries(
            CfgInstruction step, List<Expr<SourceSite>> sources, Function<Symbol, List<SectionItem.Data>> contents) {
        JumpTableReader entries = new JumpTableReader(code, isBecome(step), table -> {
            List<SectionItem.Data> data = contents.apply(table);
            data.forEach(item -> spend(step.site(), item.expressions().size()));
            return data;
        });
        sources.forEach(entries::read);
        return entries.withNumbers();
    }

    private void spend(SourceSite site, int entries) {
        code.program.values().workBudget().spend(site, (long) entries * WorkBudget.STEPS_PER_STORED_ITEM);
    }

    private JumpDestination plain(Expr<SourceSite> expr) {
        return new JumpDestination(expr, code.program.values().fitting(expr, OperandSize.WORD));
    }

    /** A label's data and the data of the following labels, up to code or the start of another table. */
    private List<SectionItem.Data> wholeTable(Symbol table, boolean ofKinds) {
        List<SectionItem.Data> whole = new ArrayList<>(JumpTableReader.dataOf(table));
        List<SectionItem> rest = after(whole.get(whole.size() - 1));
        code.program.values().workBudget().spend(table.site(), rest.size());
        for (int at = 0; at < rest.size(); ) {
            List<Symbol> labels = new ArrayList<>();
            List<SectionItem.Data> run = new ArrayList<>();
            for (; at < rest.size() && rest.get(at) instanceof SectionItem.LabelDefinition mark; at++) {
                labels.add(mark.label());
            }
            for (; at < rest.size() && rest.get(at) instanceof SectionItem.Data data; at++) {
                run.add(data);
            }
            List<JumpDestination> entries = new JumpTableReader(code, ofKinds, nested -> List.of()).read(run).found;
            if (!entries.isEmpty()) {
                if (isOwnTable(labels, entries, ofKinds)) {
                    break;
                }
                whole.addAll(run);
            }
        }
        return whole;
    }

    /** Whether labelled entries start a separate table. Entries that are otherwise unreachable belong to the preceding table. */
    private boolean isOwnTable(List<Symbol> labels, List<JumpDestination> entries, boolean ofKinds) {
        return labels.stream().anyMatch(mentioned()::contains)
                && (ofKinds
                        || entries.stream().allMatch(entry -> listedAnywhere().contains(entry.value()))
                        || code.instructions.stream().anyMatch(code::lacksTargets));
    }

    private List<SectionItem> after(SectionItem.Data data) {
        if (followers.isEmpty()) {
            index(code.program.rom().keySet());
            index(code.program.dataRom().keySet());
        }
        return followers.getOrDefault(data, List.of());
    }

    private void index(Collection<Section> sections) {
        List<SectionItem> together = new ArrayList<>();
        Section last = null;
        for (Section section : sections) {
            if (last != null && (last.block != null || section.block != null || last.library != section.library)) {
                close(together);
            }
            for (SectionItem item : section.items) {
                if (item instanceof SectionItem.Code) {
                    close(together);
                } else if (item instanceof SectionItem.LabelDefinition || item instanceof SectionItem.Data) {
                    together.add(item);
                }
            }
            last = section;
        }
        close(together);
    }

    private void close(List<SectionItem> together) {
        List<SectionItem> items = List.copyOf(together);
        for (int i = 0; i < items.size(); i++) {
            followers.put(items.get(i), items.subList(i + 1, items.size()));
        }
        together.clear();
    }

    private Set<Symbol> mentioned() {
        if (mentioned == null) {
            mentioned = Stream.concat(code.program.rom().keySet().stream(), code.program.dataRom().keySet().stream())
                    .flatMap(section -> section.items.stream())
                    .flatMap(item -> item.expressions().stream())
                    .flatMap(expr -> code.names.in(expr).stream())
                    .collect(Collectors.toSet());
        }
        return mentioned;
    }

    private Set<Integer> listedAnywhere() {
        if (listedAnywhere == null) {
            listedAnywhere = code.instructions.stream()
                    .filter(step -> step.flow == Flow.JUMP || step.flow == Flow.CALL)
                    .flatMap(step -> listed(step, JumpTableReader::dataOf).stream())
                    .map(JumpDestination::value)
                    .collect(Collectors.toSet());
        }
        return listedAnywhere;
    }

    private StoredValueIndex stored() {
        if (stored == null) {
            stored = new StoredValueIndex(code);
        }
        return stored;
    }
}
