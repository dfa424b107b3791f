package jobcon.assembler.expand;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.LocalScope;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SegmentedList;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.SymbolTable;
import jobcon.assembler.source.Location;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.StatementArgument;
import jobcon.assembler.syntax.SyntaxNode;
import org.jspecify.annotations.Nullable;

final class MacroExpander {
    private record Parameter(Symbol symbol, @Nullable Expr<SourceSite> fallback) {}

    /** @param conditional whether the body has an {@code .if}, without which recursion could never end */
    private record Definition(
            List<Parameter> parameters, List<SyntaxNode> body, ExpansionFrame frame, boolean conditional) {}

    private final ExpansionContext expansion;
    private final Expander expander;
    private final SkippedCodeScanner skipped;
    private final Map<Symbol, Definition> definitions = new LinkedHashMap<>();

    /** Each call of one of the program's own macros. */
    private final SegmentedList<Symbol> calls;

    private final Set<Symbol> scannedAsUncalled = new HashSet<>();

    /** A macro that is called above its definition, and the segment of its first call. */
    private record EarlyCall(Symbol macro, int segment) {}

    private final IdentityHashMap<SyntaxNode, EarlyCall> earlyCalls = new IdentityHashMap<>();

    /** The macros that have been called, but whose definition has not been reached, by the place of that. */
    private final Map<Location, Symbol> calledEarly = new HashMap<>();

    MacroExpander(ExpansionContext expansion, Expander expander, SkippedCodeScanner skipped) {
        this.expansion = expansion;
        this.expander = expander;
        this.skipped = skipped;
        calls = expansion.program.segments.newList();
        expansion.atEnd.add(this::noteUncalled);
    }

    void define(DirectiveCall call) {
        Expr.Name<SourceSite> name = call.binder.name(Objects.requireNonNull(call.written.subject()));
        if (name.isLocal()) {
            throw new Problem("argument", name.at(), "a macro's name cannot start with @");
        }
        Symbol early = calledEarly.remove(name.at().location());
        if (early != null) {
            expansion.symbols.defineMacro(early);
            return;
        }
        List<Parameter> parameters;
        try {
            parameters = parameters(call, name.text());
        } catch (Problem problem) {
            expansion.symbols.defineMacro(new Symbol.Broken(name));
            throw problem;
        }
        Symbol macro = new Symbol.Macro(name);
        expansion.symbols.defineMacro(macro);
        register(macro, parameters, call);
        if (call.block() == null
                && call.frame.macro() == null
                && call.frame.parameters().isEmpty()) {
            expansion.forwardMacros.record(name.text(), call.frame.file(), call.node);
        }
    }

    /** The macro of this name that is defined further down, if there is one. */
    @Nullable
    Symbol definedBelow(Expr.Name<SourceSite> use) {
        ForwardMacros.Written written = expansion.forwardMacros.find(use);
        if (written == null || !(written.node().line().statement() instanceof Statement.DirectiveLine line)) {
            return null;
        }
        int segment = expansion.program.segments.current();
        EarlyCall first = earlyCalls.get(written.node());
        if (expansion.blocks.isRepeating() && first != null && first.segment() < segment) {
            return first.macro();
        }
        if (expansion.blocks.isRepeating() || first == null) {
            expansion.blocks.beforeOutsideEffect("this is the first call of a macro that is defined below");
        }
        ExpansionFrame frame = new ExpansionFrame(written.file(), LocalScope.ofFile(null), null, Map.of(), null);
        ExpressionBinder binder = new ExpressionBinder(expansion, frame, frame.origin(written.node()));
        DirectiveCall call = new DirectiveCall(expander, written.node(), binder, line);
        Expr.Name<SourceSite> name = binder.name(Objects.requireNonNull(line.subject()));
        return calledEarly.computeIfAbsent(name.at().location(), place -> {
            Symbol macro = new Symbol.Macro(name);
            register(macro, parameters(call, name.text()), call);
            earlyCalls.putIfAbsent(written.node(), new EarlyCall(macro, segment));
            return macro;
        });
    }

    private void register(Symbol macro, List<Parameter> parameters, DirectiveCall call) {
        boolean conditional = expansion.anyLine(call, node -> node.line().is(Directive.IF));
        definitions.put(macro, new Definition(parameters, call.node.body(), call.frame, conditional));
    }

    /** Whether a macro's name, used in its own body, refers to the instruction that the macro shadows. */
    boolean wrapsInstruction(Symbol macro, ExpansionFrame frame) {
        Definition definition = definitions.get(macro);
        return macro.equals(frame.macro()) && definition != null && !definition.conditional();
    }

    void call(Symbol macro, SourceSite site, List<Expr<SourceSite>> arguments, ExpansionFrame caller) {
        Definition definition = definitions.get(macro);
        if (definition == null) {
            throw Problem.alreadyReported(site);
        }
        expansion.program.mentions.add(new ProgramBuilder.Mention(macro, site));
        if (!macro.site().inLibrary()) {
            calls.add(macro);
        }
        List<Parameter> parameters = definition.parameters();
        expansion.workBudget.spend(site, parameters.size());
        if (arguments.size() > parameters.size()) {
            throw misuse(macro, definition, arguments.get(parameters.size()).at(), "too many arguments for ");
        }
        Map<String, ExpansionFrame.Binding> bindings = expansion.parametersOf(definition.frame(), site);
        for (int i = 0; i < parameters.size(); i++) {
            Parameter parameter = parameters.get(i);
            Expr<SourceSite> value = i < arguments.size() ? arguments.get(i) : parameter.fallback();
            if (value == null) {
                throw misuse(macro, definition, site, "too few arguments for ");
            }
            ExpansionFrame.Binding binding = ExpansionFrame.Binding.of(parameter.symbol(), value);
            expansion.budget.tokens(site, i < arguments.size() ? 0 : binding.tokens());
            bindings.put(parameter.symbol().name(), binding);
        }
        if (macro.site().inLibrary() && !site.inLibrary()) {
            Map<String, SourceSite> written = new LinkedHashMap<>();
            for (int i = 0; i < arguments.size(); i++) {
                written.put(parameters.get(i).symbol().name(), arguments.get(i).at());
            }
            expansion.problems.libraryCalls().add(site, macro.name(), written);
        }
        LineOrigin.Cause cause = new LineOrigin.Cause(LineOrigin.Cause.Kind.MACRO, macro.name(), site);
        ExpansionFrame frame =
                new ExpansionFrame(definition.frame().file(), caller.scope().inner(), cause, bindings, macro);
        expander.expandNested(site, definition.body(), frame);
    }

    private List<Parameter> parameters(DirectiveCall call, String macro) {
        Map<String, Parameter> parameters = new LinkedHashMap<>();
        for (StatementArgument<ColumnRange> argument : call.written.arguments()) {
            Expr<ColumnRange> key = argument.key();
            Expr<ColumnRange> written = key != null ? key : argument.value();
            Expr.Name<SourceSite> name = written instanceof Expr.Name<ColumnRange> plain
                    ? call.binder.withoutSubstitution(plain)
                    : ExpressionBinder.asName(call.binder.expr(written));
            SymbolTable.refuseReserved(name);
            Symbol symbol = new Symbol.Parameter(name);
            symbol.setOwner(macro);
            Parameter parameter = new Parameter(symbol, key == null ? null : call.binder.expr(argument.value()));
            if (parameters.put(name.text(), parameter) != null) {
                throw new Problem("duplicate", name.at(), macro + " already has a parameter " + name.text());
            }
            expansion.symbols.register(symbol);
        }
        return List.copyOf(parameters.values());
    }

    private static Problem misuse(Symbol macro, Definition definition, SourceSite site, String complaint) {
        String parameters = definition.parameters().stream()
                .map(parameter -> parameter.symbol().name())
                .collect(Collectors.joining(", "));
        return new Problem("argument", site, complaint + macro.name())
                .note(macro.site(), macro.name() + " is defined here")
                .help(("write " + macro.name() + " " + parameters).strip());
    }

    /**
     * The blocks that have called a macro, directly or through others.
     *
     * @throws FullBuildNeeded if its body has been read in any other place
     */
    Set<BlockRecord> callersOf(Symbol macro) {
        FullBuildNeeded.unless(!scannedAsUncalled.contains(macro), "the macro is not called");
        Set<Integer> segments = new HashSet<>();
        calls.forEach((called, segment) -> {
            if (called.equals(macro)) {
                segments.add(segment);
            }
        });
        Set<BlockRecord> callers = new HashSet<>();
        for (BlockRecord record : expansion.blocks.records()) {
            for (int segment : record.segments) {
                if (segments.remove(segment)) {
                    callers.add(record);
                }
            }
        }
        FullBuildNeeded.unless(segments.isEmpty(), "the macro is called outside the blocks");
        return callers;
    }

    /** Replaces the body of a macro that stands at the top level of a file. */
    void redefine(Symbol macro, SyntaxNode node, ExpansionFrame frame) {
        Definition earlier = Objects.requireNonNull(definitions.get(macro));
        skipped.forget(earlier.body());
        boolean conditional = node.flatten().anyMatch(inner -> inner.line().is(Directive.IF));
        definitions.put(macro, new Definition(earlier.parameters(), node.body(), frame, conditional));
    }

    /** The program's own macros that have been called. */
    Set<Symbol> called() {
        return new HashSet<>(calls.soFar());
    }

    private void noteUncalled() {
        Set<Symbol> called = called();
        definitions.forEach((macro, definition) -> {
            if (!macro.site().inLibrary() && !called.contains(macro)) {
                scannedAsUncalled.add(macro);
                ExpansionFrame frame = definition.frame();
                Map<String, ExpansionFrame.Binding> bindings = expansion.parametersOf(frame, macro.site());
                for (Parameter parameter : definition.parameters()) {
                    Symbol symbol = parameter.symbol();
                    bindings.put(
                            symbol.name(), ExpansionFrame.Binding.of(symbol, new Expr.Literal<>(symbol.site(), 0)));
                }
                skipped.scan(
                        definition.body(),
                        new ExpansionFrame(frame.file(), frame.scope(), frame.cause(), bindings, macro));
            }
        });
    }
}
