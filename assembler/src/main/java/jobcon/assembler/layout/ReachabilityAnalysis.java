package jobcon.assembler.layout;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.eval.SymbolResolver;
import jobcon.assembler.model.ExpandedProgram;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.Section;
import jobcon.assembler.model.Symbol;

/**
 * Reachability analysis for dead-code elimination: finds the sections and library variables that the program uses. It
 * also resolves the names in unused code, so that every use is bound and mentioned before addresses are assigned.
 */
final class ReachabilityAnalysis {
    private final LayoutCache cache;
    private final SymbolResolver resolver;
    private final Mentions mentions;
    /** The program's own data that stands unbroken, by each of its sections. Code may read on from label to label. */
    private final Map<Section, List<Section>> dataRuns = new HashMap<>();

    private final Set<Section> kept;
    private final Set<Symbol> keptVariables;
    /** The variables and structs that have been reached. */
    private final Set<Symbol> typed = new LinkedHashSet<>();

    private final Set<Section> sections = new HashSet<>();
    private final Set<Symbol> symbols = new HashSet<>();
    private final Deque<References> pending = new ArrayDeque<>();

    ReachabilityAnalysis(
            ExpandedProgram expanded,
            LayoutScope scope,
            LayoutCache cache,
            SymbolResolver resolver,
            Mentions mentions) {
        this.cache = cache;
        this.resolver = resolver;
        this.mentions = mentions;
        findDataRuns(expanded.sections());
        for (Section section : expanded.sections()) {
            if (scope.isRoot().test(section) || scope.isFixed(section)) {
                reach(section);
            }
        }
        reachPending(false);
        kept = new HashSet<>(sections);
        keptVariables = new HashSet<>(typed);

        for (Section section : expanded.sections()) {
            mentions.add(cache.referencesOf(section, resolver));
            if (section.block != null) {
                reachType(section.block);
            }
            if (!section.library) {
                reach(section);
            }
        }
        for (References skipped : cache.skippedOf(expanded, resolver)) {
            reach(skipped);
        }
        for (LayoutCache.Messages messages : cache.messagesOf(expanded, resolver)) {
            reach(messages.references);
        }
        for (ProgramBuilder.Requirement line : expanded.requirements()) {
            reach(References.of(List.of(line.revision()), resolver));
        }
        for (LayoutCache.Definitions definitions : cache.definitionsOf(expanded)) {
            for (Symbol symbol : definitions.symbols) {
                if (symbol instanceof Symbol.Constant) {
                    reach(symbol);
                }
                reachType(symbol);
            }
        }
        // The built-in and generated ones are not among the defined names.
        for (Symbol symbol : typed) {
            reachType(symbol);
        }
        reachPending(true);
    }

    boolean keeps(Section section) {
        return kept.contains(section);
    }

    /** False for unused library code whose addresses nothing can ask for, not even an unused block or a constant. */
    boolean needsAddresses(Section section) {
        return sections.contains(section);
    }

    boolean keeps(Symbol.Var variable) {
        Symbol.BlockSymbol owner = variable.site().origin().scope().block();
        if (owner != null && owner.kind == Symbol.BlockSymbol.Kind.TEST) {
            return keeps(owner.section);
        }
        return !variable.site().inLibrary() || keptVariables.contains(variable);
    }

    private void findDataRuns(List<Section> all) {
        List<Section> run = new ArrayList<>();
        for (Section section : all) {
            boolean ownData = section.block == null && !section.library;
            if (!ownData || section.followsTest) {
                run = new ArrayList<>();
            }
            if (ownData) {
                run.add(section);
                dataRuns.put(section, run);
            }
        }
    }

    private void reachPending(boolean withTypes) {
        while (!pending.isEmpty()) {
            List<Symbol> named = pending.remove().symbols;
            for (int i = 0; i < named.size(); i++) {
                reach(named.get(i));
                if (withTypes) {
                    reachType(named.get(i));
                }
            }
        }
    }

    private void reach(Section section) {
        if (!sections.contains(section)) {
            for (Section part : dataRuns.getOrDefault(section, List.of(section))) {
                sections.add(part);
                pending.add(cache.referencesOf(part, resolver));
            }
        }
    }

    private void reach(Symbol symbol) {
        if (symbol instanceof Symbol.Label label) {
            reach(label.section);
        } else if (symbol instanceof Symbol.BlockSymbol block) {
            reach(block.section);
        } else if (symbol instanceof Symbol.Var || symbol instanceof Symbol.Struct) {
            typed.add(symbol);
        } else if (symbol instanceof Symbol.Constant && References.leadsOn(symbol, null) && symbols.add(symbol)) {
            reach(cache.referencesOf(symbol, resolver));
        }
    }

    /** A name in a type keeps nothing in the program. */
    private void reachType(Symbol symbol) {
        Symbol type = symbol instanceof Symbol.BlockSymbol block
                ? block.workArea
                : symbol instanceof Symbol.Field field ? field.struct : symbol;
        if ((type instanceof Symbol.Var || type instanceof Symbol.Struct) && symbols.add(type)) {
            reach(cache.referencesOf(type, resolver));
        }
    }

    private void reach(References references) {
        mentions.add(references);
        pending.add(references);
    }
}
