package jobcon.assembler.expand;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.model.Names;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Node;
import org.jspecify.annotations.Nullable;

/** Defines macros and expands their calls. */
final class Macros {
    private record Parameter(Symbol symbol, @Nullable Expr<Site> fallback) {}

    /** A macro definition.
     *
     * @param conditional whether the body has an {@code .if}, without which recursion could never end */
    private record Definition(List<Parameter> parameters, List<Node> body, Frame frame, boolean conditional) {}

    private final Expansion expansion;
    private final Expander expander;
    private final Skipped skipped;
    private final Map<Symbol, Definition> definitions = new LinkedHashMap<>();
    private final Set<Symbol> called = new HashSet<>();

    Macros(Expansion expansion, Expander expander, Skipped skipped) {
        this.expansion = expansion;
        this.expander = expander;
        this.skipped = skipped;
        expansion.atEnd.add(this::noteUncalled);
    }

    void define(Call call) {
        Expr.Name<Site> name = call.binder.name(Objects.requireNonNull(call.written.subject()));
        if (name.isLocal()) {
            throw new Problem("argument", name.at(), "a macro's name cannot start with @");
        }
        List<Parameter> parameters;
        try {
            parameters = parameters(call, name.text());
        } catch (Problem problem) {
            expansion.names.defineMacro(new Symbol.Broken(name));
            throw problem;
        }
        Symbol macro = new Symbol.Macro(name);
        expansion.names.defineMacro(macro);
        boolean conditional = expansion.anyLine(call, node -> node.line().is(Directive.IF));
        definitions.put(macro, new Definition(parameters, call.node.body(), call.frame, conditional));
    }

    /** Whether a macro's name, used in its own body, refers to the instruction that the macro shadows. */
    boolean wrapsInstruction(Symbol macro, Frame frame) {
        Definition definition = definitions.get(macro);
        return macro.equals(frame.macro()) && definition != null && !definition.conditional();
    }

    void call(Symbol macro, Site site, List<Expr<Site>> arguments, Frame caller) {
        Definition definition = definitions.get(macro);
        if (definition == null) {
            throw Problem.alreadyReported(site);
        }
        expansion.unit.mentions.add(new Unit.Mention(macro, site));
        called.add(macro);
        List<Parameter> parameters = definition.parameters();
        expansion.unit.effort.spend(site, parameters.size());
        if (arguments.size() > parameters.size()) {
            throw misuse(macro, definition, arguments.get(parameters.size()).at(), "too many arguments for ");
        }
        Map<String, Frame.Binding> bindings = expansion.parametersOf(definition.frame(), site);
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Expr<Site> value = i < arguments.size() ? arguments.get(i) : parameter.fallback();
            if (value == null) {
                throw misuse(macro, definition, site, "too few arguments for ");
            }
            Frame.Binding binding = Frame.Binding.of(parameter.symbol(), value);
            expansion.budget.tokens(site, i < arguments.size() ? 0 : binding.tokens());
            bindings.put(parameter.symbol().name(), binding);
        }
        if (macro.site().inLibrary() && !site.inLibrary()) {
            Map<String, Site> written = new LinkedHashMap<>();
            for (int i = 0; i < arguments.size(); i++) {
                written.put(parameters.get(i).symbol().name(), arguments.get(i).at());
            }
            expansion.problems.libraryCalls().add(site, macro.name(), written);
        }
        Origin.Cause cause = new Origin.Cause(Origin.Cause.Kind.MACRO, macro.name(), site);
        Frame frame = new Frame(definition.frame().file(), caller.scope().inner(), cause, bindings, macro);
        expander.expandNested(site, definition.body(), frame);
    }

    private List<Parameter> parameters(Call call, String macro) {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (Argument<Columns> argument : call.written.arguments()) {
            Expr<Columns> key = argument.key();
            Expr<Columns> written = key != null ? key : argument.value();
            Expr.Name<Site> name = written instanceof Expr.Name<Columns> plain
                    ? call.binder.literally(plain)
                    : Binder.asName(call.binder.expr(written));
            Names.refuseReserved(name);
            Symbol symbol = new Symbol.Parameter(name);
            symbol.setOwner(macro);
            Parameter parameter = new Parameter(symbol, key == null ? null : call.binder.expr(argument.value()));
            if (parameters.put(name.text(), parameter) != null) {
                throw new Problem("duplicate", name.at(), macro + " already has a parameter " + name.text());
            }
            expansion.names.register(symbol);
        }
        return List.copyOf(parameters.values());
    }

    private static Problem misuse(Symbol macro, Definition definition, Site site, String complaint) {
        String parameters = definition.parameters().stream()
                .map(parameter -> parameter.symbol().name())
                .collect(Collectors.joining(", "));
        return new Problem("argument", site, complaint + macro.name())
                .note(macro.site(), macro.name() + " is defined here")
                .help(("write " + macro.name() + " " + parameters).strip());
    }

    private void noteUncalled() {
        definitions.forEach((macro, definition) -> {
            if (!called.contains(macro)) {
                Frame frame = definition.frame();
                Map<String, Frame.Binding> bindings = expansion.parametersOf(frame, macro.site());
                for (Parameter parameter : definition.parameters()) {
                    Symbol symbol = parameter.symbol();
                    bindings.put(symbol.name(), Frame.Binding.of(symbol, new Expr.Literal<>(symbol.site(), 0)));
                }
                skipped.note(definition.body(), new Frame(frame.file(), frame.scope(), frame.cause(), bindings, macro));
            }
        });
    }
}
