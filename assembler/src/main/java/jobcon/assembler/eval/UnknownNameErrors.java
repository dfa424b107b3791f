package jobcon.assembler.eval;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.source.Advice;
import jobcon.assembler.source.Fix;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SpellingSuggester;
import jobcon.assembler.source.StandardLibrary;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import org.jspecify.annotations.Nullable;

/** Makes the errors for unknown names, members and types, with advice on what may have been meant. */
final class UnknownNameErrors {
    private static final int MOST_SUGGESTIONS = 100;
    private static final int MOST_LISTED = 12;

    private final SymbolTable names;
    private final Predicate<Expr<SourceSite>> resolves;
    private final Map<Location, Problem> unknown = new HashMap<>();
    private final Map<String, Optional<String>> typeGuesses = new HashMap<>();

    /** @param resolves whether a path leads to a symbol */
    UnknownNameErrors(SymbolTable names, Predicate<Expr<SourceSite>> resolves) {
        this.names = names;
        this.resolves = resolves;
    }

    Problem unknownName(Expr.Name<SourceSite> name) {
        return withSuggestion(name, () -> withoutAdvice(name).advice(adviceFor(name)));
    }

    Problem unknownMember(Expr.Member<SourceSite> member, Symbol owner, Set<String> fields) {
        return withSuggestion(member.name(), () -> describeMember(member, owner, fields));
    }

    Problem unknownType(Expr.Name<SourceSite> name) {
        Location at = name.at().location();
        Advice advice = StandardLibrary.includeAdvice(name.text(), at);
        if (advice == null) {
            advice = Advice.didYouMean(
                    at,
                    typeGuesses.computeIfAbsent(name.text(), this::nearestType).orElse(null));
        }
        return new Problem("unknown-name", name.at(), "unknown type " + name.text())
                .help("a type is byte, word or the name of a .struct")
                .advice(advice);
    }

    private Optional<String> nearestType(String written) {
        Stream<String> types =
                names.defined().stream().filter(Symbol.Struct.class::isInstance).map(Symbol::name);
        return typeGuesses.size() > MOST_SUGGESTIONS
                ? Optional.empty()
                : Optional.ofNullable(
                        SpellingSuggester.nearest(written, Stream.concat(Stream.of("byte", "word"), types)));
    }

    /** Offers a {@code .use} for each struct or job that declares a field. */
    private List<Fix> usesFor(String field, Symbol.BlockSymbol proc) {
        return names.defined().stream()
                .filter(symbol -> {
                    Symbol.Struct struct = symbol instanceof Symbol.BlockSymbol block && block.isJob()
                            ? block.workArea
                            : symbol instanceof Symbol.Struct plain ? plain : null;
                    return struct != null
                            && struct.parts.stream()
                                    .anyMatch(part -> part instanceof Symbol.Field own
                                            && own.name().equals(field));
                })
                .limit(MOST_LISTED)
                .map(symbol -> Fix.insertAfter(proc.site().location(), ".use " + symbol.name()))
                .toList();
    }

    private Problem describeMember(Expr.Member<SourceSite> member, Symbol owner, Set<String> fields) {
        Expr.Name<SourceSite> name = member.name();
        Symbol.BlockSymbol block = member.owner().at().origin().scope().block();
        boolean viaMe = block != null && block.workArea.equals(owner);
        if (block != null && viaMe && block.isProc() && block.workArea.parts.isEmpty()) {
            return new Problem(
                            "work-area", member.at(), block.name() + " does not say what its caller's work area holds")
                    .help("add .use, with the struct or job that has the field " + name.text())
                    .fixes(usesFor(name.text(), block));
        }
        Supplier<Stream<String>> known = () -> Stream.concat(fields.stream(), owner.members().keySet().stream());
        Advice advice = suggest(name, known.get());
        List<String> few =
                known.get().distinct().limit(MOST_LISTED + 1).sorted().toList();
        if (advice == null && !few.isEmpty() && few.size() <= MOST_LISTED) {
            advice = Advice.of("it has " + String.join(", ", few));
        }
        String what = owner instanceof Symbol.Computed || owner instanceof Symbol.Enumeration ? "member" : "field";
        return new Problem("unknown-name", name.at(), owner.name() + " has no " + what + " " + name.text())
                .advice(advice);
    }

    static Problem withoutAdvice(Expr.Name<SourceSite> name) {
        return new Problem("unknown-name", name.at(), "unknown name " + name.text());
    }

    /**
     * Spelling suggestions are slow, so they are computed once per location, and only for errors that will be shown.
     */
    private Problem withSuggestion(Expr.Name<SourceSite> name, Supplier<Problem> withHelp) {
        if (unknown.size() >= BuildLimits.ERRORS) {
            return withoutAdvice(name);
        }
        return unknown.computeIfAbsent(name.at().location(), place -> withHelp.get());
    }

    private @Nullable Advice adviceFor(Expr.Name<SourceSite> name) {
        Location at = name.at().location();
        if (names.findMacro(name) != null) {
            return Advice.of(name.text() + " is a macro, which can only start a statement");
        }
        Symbol.BlockSymbol block = name.at().origin().scope().block();
        if (block != null && resolves.test(new Expr.Member<>(name.at(), new Expr.Name<>(name.at(), "me"), name))) {
            return Advice.didYouMean(at, "me." + name.text());
        }
        if (unknown.size() > MOST_SUGGESTIONS) {
            return null;
        }
        for (Symbol symbol : names.defined()) {
            if (symbol.name().equals(name.text()) && !(symbol instanceof Symbol.Parameter)) {
                if (symbol.site().inLibrary() && !SymbolTable.isPublic(name.text())) {
                    return Advice.of(name.text() + " is private to the standard library");
                }
                return name.isLocal()
                        ? Advice.of("the " + name.text() + " at "
                                + symbol.site().location().brief() + " is local to its block or macro")
                        : Advice.didYouMean(at, symbol.qualifiedName());
            }
        }
        Advice include = StandardLibrary.includeAdvice(name.text(), at);
        return include != null ? include : suggest(name, names.visibleAt(name.at()));
    }

    private @Nullable Advice suggest(Expr.Name<SourceSite> name, Stream<String> candidates) {
        return unknown.size() > MOST_SUGGESTIONS
                ? null
                : Advice.didYouMean(name.at().location(), SpellingSuggester.nearest(name.text(), candidates));
    }
}
