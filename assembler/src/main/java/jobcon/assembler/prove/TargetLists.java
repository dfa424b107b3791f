package jobcon.assembler.prove;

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
import jobcon.assembler.eval.Resolver;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.WorkBudget;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.isa.Operand;
import jobcon.spec.isa.Operation;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** Resolves each {@code .targets} list to destinations, and finds those that it seems to omit. */
final class TargetLists {
    private final Code code;
    private final Map<Step, List<Expr<Site>>> declared;
    private final Resolver resolver;
    private @Nullable StoredValues stored;
    private @Nullable Set<Symbol> mentioned;
    private @Nullable Set<Integer> listedAnywhere;

    /** For each data item, the data and labels that follow it with no code between. */
    private final IdentityHashMap<Item, List<Item>> followers = new IdentityHashMap<>();

    TargetLists(Code code, Map<Step, List<Expr<Site>>> declared) {
        this.code = code;
        this.declared = declared;
        resolver = code.program.values().resolver();
    }

    /** The entries of a jump's table, or the destinations of its {@code .targets}. */
    List<Destination> listed(Step step) {
        return listed(step, table -> wholeTable(table, isBecome(step)));
    }

    /** The kinds that a {@code become} with no list reads from a table, or that the program stores for it. */
    List<Destination> inferred(Step step) {
        Expr<Site> source = source(step);
        if (source == null) {
            return List.of();
        }
        Symbol place = code.names.place(source);
        if (code.names.in(source).stream().anyMatch(TableEntries::isTable)) {
            return entries(step, List.of(source), table -> wholeTable(table, true));
        }
        return place != null && stored().isComplete(place)
                ? entries(step, stored().sources(place), table -> wholeTable(table, true))
                : List.of();
    }

    /** Marks each jump that reads a table or a variable in which there is a destination that its list lacks. */
    void findOmissions() {
        Map<Optional<Symbol>, Set<Step>> byPlace = new HashMap<>();
        Set<Step> all = new HashSet<>();
        for (Step step : code.steps) {
            if (declared.containsKey(step) || step.open) {
                Set<Step> covered = byPlace.computeIfAbsent(place(step), key -> new HashSet<>());
                covered.addAll(step.targets);
                covered.addAll(step.guesses);
                all.addAll(step.targets);
            }
        }
        Set<Step> throughUnnamed = byPlace.getOrDefault(Optional.empty(), Set.of());
        for (Step step : declared.keySet()) {
            Optional<Symbol> place = place(step);
            // Another jump may read another column of the same table, or run at another stage of the same variable.
            Set<Step> covered = place.isEmpty() ? all : byPlace.getOrDefault(place, Set.of());
            for (Destination destination : step.stray == null ? held(step) : List.<Destination>of()) {
                Step target = code.stepFor(step, destination);
                if (target != null && !covered.contains(target) && !throughUnnamed.contains(target)) {
                    step.omitted = destination.written().at();
                }
            }
        }
    }

    /** The destinations that the program visibly stores in the location that a jump reads. */
    private List<Destination> held(Step step) {
        TableEntries held = new TableEntries(code, isBecome(step), table -> List.of());
        Step setter = setter(step);
        Expr<Site> source = source(step);
        if (setter != null && setter.operand(1) instanceof Operand.Value) {
            held.read(setter.written(1));
        } else if (source != null) {
            List<Expr<Site>> sources = place(step).map(stored()::sources).orElse(List.of());
            spend(step.site(), sources.size());
            sources.forEach(held::read);
            if (!isBecome(step)) {
                code.names.in(source).forEach(symbol -> held.read(TableEntries.dataOf(symbol)));
            }
        }
        return held.found;
    }

    private Optional<Symbol> place(Step step) {
        Expr<Site> source = source(step);
        if (source == null || code.names.in(source).stream().anyMatch(TableEntries::isTable)) {
            return Optional.empty();
        }
        return Optional.ofNullable(code.names.place(source));
    }

    /** The memory operand from which a jump takes its destination, directly or through the {@code mov} just before it. */
    private @Nullable Expr<Site> source(Step step) {
        if (step.operand(0).inMemory()) {
            return step.written(0);
        }
        Step setter = setter(step);
        return setter != null && setter.operand(1).inMemory() ? setter.written(1) : null;
    }

    /** The {@code mov} to a jump's operand, if it immediately precedes the jump. */
    private @Nullable Step setter(Step step) {
        Step before = code.steps.get(Math.max(step.id - 1, 0));
        boolean sets = step.equals(before.next)
                && before.operation == Operation.MOV
                && before.operand(0).equals(step.operand(0));
        return sets ? before : null;
    }

    private static boolean isBecome(Step step) {
        return step.flow == Step.Flow.BECOME;
    }

    private List<Destination> listed(Step step, Function<Symbol, List<Item.Data>> contents) {
        if (step.operand(0) instanceof Operand.Table table) {
            return TableEntries.dataOf(resolver.target(step.written(0))).stream()
                    .flatMap(data -> data.expressions().stream())
                    .limit(table.entries())
                    .map(this::plain)
                    .toList();
        }
        List<Destination> all = new ArrayList<>();
        for (Expr<Site> expr : declared.getOrDefault(step, List.of())) {
            Symbol place = code.names.place(expr);
            List<Destination> entries = List.of();
            if (code.names.in(expr).stream().anyMatch(TableEntries::isTable)) {
                entries = entries(step, List.of(expr), contents);
            } else if (place != null && stored().isComplete(place)) {
                entries = entries(step, stored().sources(place), contents);
            }
            if (!entries.isEmpty()) {
                all.addAll(entries);
            } else {
                boolean isData = place != null || code.names.in(expr).stream().anyMatch(TableEntries::isTable);
                all.add(isData ? new Destination(expr, Symbol.UNPLACED) : plain(expr));
            }
        }
        return all;
    }

    private List<Destination> entries(Step step, List<Expr<Site>> sources, Function<Symbol, List<Item.Data>> contents) {
        TableEntries entries = new TableEntries(code, isBecome(step), table -> {
            List<Item.Data> data = contents.apply(table);
            data.forEach(item -> spend(step.site(), item.expressions().size()));
            return data;
        });
        sources.forEach(entries::read);
        return entries.withNumbers();
    }

    private void spend(Site site, int entries) {
        code.program.values().effort().spend(site, (long) entries * WorkBudget.TO_KEEP);
    }

    private Destination plain(Expr<Site> expr) {
        return new Destination(expr, code.program.values().fitting(expr, Size.WORD));
    }

    /** A label's data and the data of the following labels, up to code or the start of another table. */
    private List<Item.Data> wholeTable(Symbol table, boolean ofKinds) {
        List<Item.Data> whole = new ArrayList<>(TableEntries.dataOf(table));
        List<Item> rest = after(whole.get(whole.size() - 1));
        code.program.values().effort().spend(table.site(), rest.size());
        for (int at = 0; at < rest.size(); ) {
            List<Symbol> labels = new ArrayList<>();
            List<Item.Data> run = new ArrayList<>();
            for (; at < rest.size() && rest.get(at) instanceof Item.Mark mark; at++) {
                labels.add(mark.label());
            }
            for (; at < rest.size() && rest.get(at) instanceof Item.Data data; at++) {
                run.add(data);
            }
            List<Destination> entries = new TableEntries(code, ofKinds, nested -> List.of()).read(run).found;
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
    private boolean isOwnTable(List<Symbol> labels, List<Destination> entries, boolean ofKinds) {
        return labels.stream().anyMatch(mentioned()::contains)
                && (ofKinds
                        || entries.stream().allMatch(entry -> listedAnywhere().contains(entry.value()))
                        || code.steps.stream().anyMatch(code::isBlind));
    }

    private List<Item> after(Item.Data data) {
        if (followers.isEmpty()) {
            index(code.program.rom().keySet());
            index(code.program.dataRom().keySet());
        }
        return followers.getOrDefault(data, List.of());
    }

    private void index(Collection<Section> sections) {
        List<Item> together = new ArrayList<>();
        Section last = null;
        for (Section section : sections) {
            if (last != null && (last.block != null || section.block != null || last.library != section.library)) {
                close(together);
            }
            for (Item item : section.items) {
                if (item instanceof Item.Code) {
                    close(together);
                } else if (item instanceof Item.Mark || item instanceof Item.Data) {
                    together.add(item);
                }
            }
            last = section;
        }
        close(together);
    }

    private void close(List<Item> together) {
        List<Item> items = List.copyOf(together);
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
            listedAnywhere = code.steps.stream()
                    .filter(step -> step.flow == Step.Flow.JUMP || step.flow == Step.Flow.CALL)
                    .flatMap(step -> listed(step, TableEntries::dataOf).stream())
                    .map(Destination::value)
                    .collect(Collectors.toSet());
        }
        return listedAnywhere;
    }

    private StoredValues stored() {
        if (stored == null) {
            stored = new StoredValues(code.steps, code.names);
        }
        return stored;
    }
}
