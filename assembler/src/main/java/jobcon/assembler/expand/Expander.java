package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Problems;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.source.Sources;
import jobcon.assembler.source.Spelling;
import jobcon.assembler.syntax.Argument;
import jobcon.assembler.syntax.BlockMatcher;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Node;
import jobcon.assembler.syntax.Statement;

/** Expands a program's main file, and all that it leads to, into a {@link Unit}. */
public final class Expander {
    private static final Map<String, String> OTHER_ASSEMBLERS = Map.of(
            ".db",
            ".byte",
            ".dw",
            ".word",
            ".ascii",
            ".text",
            ".string",
            ".text",
            ".res",
            ".var",
            ".ds",
            ".var",
            ".rept",
            ".repeat",
            ".elseif",
            ".elif",
            ".ifdef",
            ".if defined(NAME)",
            ".equ",
            "NAME = value");

    private final Expansion expansion;
    private final Map<String, Consumer<Call>> directives;
    private final Includes includes;
    private final Declarations declarations;
    private final Enums enums;
    private final Blocks blocks;
    private final Macros macros;
    private final Commands commands;

    public Expander(Unit unit, FileFinder files, LineParser parser, Problems problems) {
        expansion = new Expansion(unit, files, problems);
        directives = expansion.directives;
        Skipped skipped = new Skipped(expansion);
        includes = new Includes(expansion, this, parser);
        declarations = new Declarations(expansion);
        enums = new Enums(expansion);
        blocks = new Blocks(expansion);
        macros = new Macros(expansion, this, skipped);
        commands = new Commands(expansion, macros);

        directives.put(".include", includes::include);
        directives.put(".enum", enums::define);
        directives.put(".macro", macros::define);
        declarations.addTo(directives);
        blocks.addTo(directives);
        new Control(expansion, skipped).addTo(directives);
        new DataDirectives(expansion).addTo(directives);
        new GraphicsDirectives(expansion).addTo(directives);
        new MusicDirectives(expansion).addTo(directives);
        new Settings(expansion).addTo(directives);
        ProofDirectives.addTo(directives);
    }

    /** The name of every directive, with its dot, in alphabetical order. */
    public static List<String> directiveNames() {
        Problems problems = new Problems();
        FileFinder none = new FileFinder(Sources.none(), List.of(), problems);
        return new Expander(new Unit(), none, new LineParser(), problems)
                .allDirectives()
                .sorted()
                .toList();
    }

    public void run(Path main, Map<String, String> defines) {
        includes.defines(defines);
        Site file = includes.main(main);
        expansion.postponed.expandAll();
        blocks.requireMain(file);
        expansion.atEnd.forEach(expansion.problems::attempt);
        expansion.unit.mentions.addAll(expansion.values.resolver().mentions());
    }

    void report(Problem problem) {
        expansion.problems.error(problem);
    }

    void expandNested(Site site, List<Node> body, Frame frame) {
        expansion.budget.nested(site, () -> expand(body, frame));
    }

    void expand(List<Node> nodes, Frame frame) {
        for (Node node : nodes) {
            Binder binder = new Binder(expansion, frame, frame.origin(node));
            expansion.values.refresh();
            for (Expr.Name<Columns> label : node.line().labels()) {
                expansion.problems.attempt(() -> expansion.output.label(binder.name(label)));
            }
            Statement statement = node.line().statement();
            Columns start = statement != null ? statement.at() : new Columns(1, 1);
            expansion.budget.statement(binder.site(start));
            if (statement != null) {
                expansion.problems.attempt(() -> statement(statement, node, frame, binder));
            }
        }
    }

    private void statement(Statement statement, Node node, Frame frame, Binder binder) {
        if (statement instanceof Statement.Command command) {
            commands.expand(command, frame, binder);
        } else if (statement instanceof Statement.Directive directive) {
            Call call = new Call(this, node, frame, binder, directive);
            directives.getOrDefault(directive.name(), this::unknown).accept(call);
        } else if (statement instanceof Statement.Constant constant) {
            declarations.constant(constant, frame, binder);
        } else if (statement instanceof Statement.Var variable) {
            declarations.variable(variable, frame, binder);
        } else if (statement instanceof Statement.EnumNames names) {
            enums.add(names.names(), binder);
        } else if (statement instanceof Statement.Unreadable unreadable) {
            salvage(unreadable, node, frame, binder);
        }
    }

    /** Does enough of a line with a syntax error that it causes no others. */
    private void salvage(Statement.Unreadable line, Node node, Frame frame, Binder binder) {
        String directive = line.directive();
        Expr.Name<Columns> name = line.name();
        if (BlockMatcher.OUTER.contains(directive) || directive.equals(".struct")) {
            List<Argument<Columns>> arguments = name == null ? List.of() : List.of(new Argument<>(null, name));
            Statement.Directive header = new Statement.Directive(line.at(), directive, null, arguments);
            statement(header, node, frame, binder);
        } else if (directive.equals(".include") || directive.equals(".if")) {
            expansion.problems.sourceIsMissing();
        } else if (name != null && directive.equals(".macro")) {
            expansion.names.defineMacro(new Symbol.Broken(binder.name(name)));
        } else if (name != null) {
            declarations.broken(binder.name(name), directive.equals(".var"), frame);
            line.others().forEach(other -> declarations.broken(binder.name(other), false, frame));
        }
    }

    private Stream<String> allDirectives() {
        return Stream.concat(directives.keySet().stream(), Stream.of(".var", ".elif", ".else", ".end"));
    }

    private void unknown(Call call) {
        String instead = OTHER_ASSEMBLERS.get(call.name());
        throw new Problem("unknown-name", call.site, "unknown directive " + call.site.text())
                .help(
                        instead != null
                                ? "did you mean " + instead + "?"
                                : Spelling.suggest(call.name(), allDirectives()));
    }
}
