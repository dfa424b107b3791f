package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProblemCollector;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.Advice;
import jobcon.assembler.source.SpellingSuggester;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Directive;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Statement;
import jobcon.assembler.syntax.StatementArgument;
import jobcon.assembler.syntax.StatementWord;
import jobcon.assembler.syntax.SyntaxNode;
import jobcon.spec.isa.OperandSize;

/** Expands a program's main file and its includes into a {@link ProgramBuilder}. */
public final class Expander {

    /** The directives that only add to the block that they stand in. */
    private static final Set<Directive> WITHIN_BLOCK = EnumSet.of(
            Directive.IF,
            Directive.REPEAT,
            Directive.MOVE,
            Directive.BYTE,
            Directive.WORD,
            Directive.TEXT,
            Directive.TABLE,
            Directive.FILL,
            Directive.ALIGN,
            Directive.USE,
            Directive.MACHINE,
            Directive.ASSERT,
            Directive.ERROR,
            Directive.WARNING,
            Directive.PRINT,
            Directive.PROGRESS,
            Directive.POSITION,
            Directive.ALLOW,
            Directive.TARGETS);

    private final ExpansionContext expansion;

    private final IncludeExpander includes;
    private final DeclarationDirectives declarations;
    private final EnumDirective enums;
    private final BlockDirectives blocks;
    private final MacroExpander macros;
    private final FlowStatements flow;
    private final InstructionExpander instructions;
    private final ConditionalAssembly conditionals;
    private final DataDirectives data;
    private final GraphicsDirectives graphics;
    private final MapDirectives maps;
    private final ObjectsDirective objects;
    private final MusicDirectives music;
    private final MetadataDirectives metadata;
    private final TestDirectives tests;
    private final TestStatements testStatements;
    private final ExpansionStages stages;

    /** The first steps of {@link ExpansionContext#atEnd} are the handlers' own, which run again after the tests. */
    private final int standingSteps;

    private boolean awaitsTests;

    public Expander(
            ProgramBuilder program,
            FileFinder files,
            LineParser parser,
            ProblemCollector problems,
            ForwardMacros forwardMacros) {
        expansion = new ExpansionContext(program, files, problems, forwardMacros);

        SkippedCodeScanner skipped = new SkippedCodeScanner(expansion);
        includes = new IncludeExpander(expansion, this, parser);
        declarations = new DeclarationDirectives(expansion);
        enums = new EnumDirective(expansion);
        blocks = new BlockDirectives(expansion);
        macros = new MacroExpander(expansion, this, skipped);
        flow = new FlowStatements(expansion);
        instructions = new InstructionExpander(
                expansion, macros, flow, call -> handler(call.word()).accept(call));

        conditionals = new ConditionalAssembly(expansion, skipped);
        data = new DataDirectives(expansion);
        graphics = new GraphicsDirectives(expansion);
        maps = graphics.maps();
        objects = new ObjectsDirective(expansion);
        music = new MusicDirectives(expansion);
        metadata = new MetadataDirectives(expansion);
        testStatements = new TestStatements(expansion);
        tests = new TestDirectives(expansion, blocks, testStatements, skipped);
        stages = new ExpansionStages(expansion, macros, skipped);
        standingSteps = expansion.atEnd.size();
    }

    /** The switch is exhaustive, so a new row of the table does not compile until it has a handler. */
    private Consumer<DirectiveCall> handler(Directive directive) {
        return switch (directive) {
            case MAIN -> blocks::main;
            case INTERRUPT -> blocks::interrupt;
            case PROC -> blocks::proc;
            case JOB -> blocks::job;
            case TEST -> tests::declare;
            case DATA -> blocks::data;
            case STRUCT -> declarations::struct;
            case USE -> declarations::use;
            case ENUM -> enums::define;
            case MACRO -> macros::define;
            case INCLUDE -> includes::include;
            case IF -> conditionals::condition;
            case REPEAT -> conditionals::repeat;
            case MOVE -> call -> ParallelMove.expand(call, expansion);
            case BYTE -> call -> data.numbers(call, OperandSize.BYTE, "1, 2, 3");
            case WORD -> call -> data.numbers(call, OperandSize.WORD, "1000, label");
            case TEXT -> call -> data.numbers(call, OperandSize.BYTE, "\"HELLO\", 0");
            case TABLE -> call -> data.numbers(call, OperandSize.WORD, "first, second");
            case FILL -> data::fill;
            case ALIGN -> data::align;
            case INCBIN -> data::incbin;
            case CHARMAP -> data::charmap;
            case TILES -> graphics::tiles;
            case PIXELS -> graphics::pixels;
            case PALETTE -> graphics::palette;
            case MAP ->
                call -> {
                    graphics.noteSheetsOf(call);
                    maps.map(call);
                };
            case OBJECTS -> objects::expand;
            case PALETTEMAP -> maps::paletteMap;
            case MUSIC -> music::file;
            case TUNE, EFFECT -> call -> music.sound(call, directive == Directive.TUNE);
            case ENVELOPE -> call -> music.instrument(call, false, "name, \"15..0\"");
            case WAVE -> call -> music.instrument(call, true, "name, \"8CFC8404\"");
            case TITLE -> metadata::title;
            case SAVEID -> metadata::saveId;
            case ORDER -> metadata::order;
            case MACHINE -> metadata::machine;
            case CONTROL -> metadata::control;
            case ASSERT -> call -> metadata.message(call, 1, "condition, \"message\"");
            case ERROR, WARNING, PRINT -> call -> metadata.message(call, 0, "\"message\", value");
            case PROGRESS -> call -> metadata.message(call, 1, "[level], [score]");
            case POSITION -> call -> metadata.message(call, 1, "[hero_x], [hero_y]");
            case ALLOW -> ProofDirectives::allow;
            case TARGETS -> call -> ProofDirectives.targets(call, expansion.program);
            case VAR, ELIF, ELSE, END -> throw new IllegalStateException("the parser handles " + directive);
        };
    }

    private Consumer<StatementCall> handler(StatementWord word) {
        return switch (word) {
            case FRAMES -> testStatements::frames;
            case PRESS -> testStatements::press;
            case CHECK_SCREEN -> testStatements::checkScreen;
            case IF, ELIF, ELSE, WHILE, LOOP, UNTIL, TIMES, EACH, BREAK, CONTINUE, END -> flow::statement;
            case LOG, CHECK -> instructions::debugStatement;
        };
    }

    public void run(Path main, Map<String, String> defines) {
        includes.defines(defines);
        SourceSite file = includes.main(main);
        blocks.requireMain(file);
        stages.finish();
    }

    /**
     * Expands a game that is to be tested. A library, which has no {@code .main} and so no cartridge to keep unchanged,
     * is expanded together with its tests, which may then supply its settings.
     */
    public void runForTests(Path main, Map<String, String> defines, List<Path> testFiles) {
        includes.defines(defines);
        includes.main(main);
        boolean isGame = blocks.hasMain();
        if (!isGame) {
            expandTests(testFiles);
        }
        stages.finish();
        awaitsTests = isGame;
    }

    /** Whether {@link #runForTests} left the tests to {@link #runTests}. */
    public boolean awaitsTests() {
        return awaitsTests;
    }

    /** Adds the tests to a game whose expansion is complete. */
    public void runTests(List<Path> testFiles, ForwardMacros macrosOfTests) {
        expansion.forwardMacros = macrosOfTests;
        expansion.inTests = true;
        // The game's last segment must not get the tests' first definitions.
        expansion.program.segments.begin();
        expansion.deferred.restart();
        expansion.atEnd.subList(standingSteps, expansion.atEnd.size()).clear();
        expandTests(testFiles);
        stages.finish();
    }

    private void expandTests(List<Path> files) {
        files.forEach(file -> expansion.problems.attempt(() -> includes.testFile(file)));
        tests.expandAll();
    }

    /**
     * Takes in the new bytes of a file, after the expansion has finished without errors.
     *
     * @throws FullBuildNeeded if the edit may affect anything but the code of some blocks
     */
    public void edit(Path file, byte[] bytes) {
        ParsedFile earlier = includes.parsedFiles.get(file);
        if (earlier == null || expansion.files.isReadAsData(file)) {
            throw new FullBuildNeeded("a file that is not only source has changed");
        }
        ParsedFile later = includes.parseEdited(earlier, bytes);
        new SourceEditor(expansion, macros, earlier, later).apply();
        includes.parsedFiles.put(file, later);
    }

    /**
     * Expands the edited blocks of the game, or of the tests that {@link #runTests} added.
     *
     * @throws FullBuildNeeded if that affects the rest of the program. The blocks stay marked, so a later edit may succeed
     */
    public void expandEdited(boolean ofTests, ProblemCollector problems) {
        expansion.problems = problems;
        instructions.forgetErrors();
        flow.forgetErrors();
        for (ParsedFile file : includes.parsedFiles.values()) {
            if (file.frame().scope().inTests() == ofTests) {
                file.errors().forEach(problems::error);
            }
        }
        stages.repeat(ofTests);
    }

    void expandNested(SourceSite site, List<SyntaxNode> body, ExpansionFrame frame) {
        expansion.budget.nested(site, () -> expand(body, frame));
    }

    void expand(List<SyntaxNode> nodes, ExpansionFrame frame) {
        for (SyntaxNode node : nodes) {
            ExpressionBinder binder = new ExpressionBinder(expansion, frame, frame.origin(node));
            expansion.values.invalidate();
            for (Expr.Name<ColumnRange> label : node.line().labels()) {
                expansion.problems.attempt(() -> expansion.output.label(binder.name(label)));
            }
            Statement statement = node.line().statement();
            ColumnRange start = statement != null ? statement.at() : new ColumnRange(1, 1);
            expansion.budget.statement(binder.site(start));
            if (statement != null) {
                expansion.problems.attempt(() -> statement(statement, node, binder));
            }
        }
    }

    private void statement(Statement statement, SyntaxNode node, ExpressionBinder binder) {
        if (statement instanceof Statement.Command command) {
            instructions.expand(command, binder);
        } else if (statement instanceof Statement.DirectiveLine written) {
            Directive directive = node.line().tokens().directive();
            if (directive == null) {
                throw unknown(binder.site(written.at()));
            }
            if (!WITHIN_BLOCK.contains(directive)) {
                expansion.blocks.beforeOutsideEffect("a directive has effects outside its block");
            }
            handler(directive).accept(new DirectiveCall(this, node, binder, written));
        } else if (statement instanceof Statement.Constant constant) {
            declarations.constant(constant, binder);
        } else if (statement instanceof Statement.Var variable) {
            declarations.variable(variable, binder);
        } else if (statement instanceof Statement.EnumNames names) {
            enums.add(names.names(), binder);
        } else if (statement instanceof Statement.Malformed malformed) {
            recover(malformed, node, binder);
        }
    }

    /** Error recovery: defines what a line with a syntax error seems to define, to avoid cascading errors. */
    private void recover(Statement.Malformed line, SyntaxNode node, ExpressionBinder binder) {
        Directive directive = node.line().tokens().directive();
        Expr.Name<ColumnRange> name = line.name();
        if (node.line().tokens().statementWord() != null) {
            flow.malformed(binder.site(line.at()));
        } else if (node.line().tokens().nesting() == Directive.Nesting.TOP_LEVEL || directive == Directive.STRUCT) {
            List<StatementArgument<ColumnRange>> arguments =
                    name == null ? List.of() : List.of(new StatementArgument<>(null, name));
            Statement.DirectiveLine header = new Statement.DirectiveLine(line.at(), null, arguments);
            statement(header, node, binder);
        } else if (directive == Directive.INCLUDE || directive == Directive.IF) {
            expansion.problems.sourceIsMissing();
        } else if (name != null && directive == Directive.MACRO) {
            expansion.blocks.beforeOutsideEffect("a macro is defined");
            expansion.symbols.defineMacro(new Symbol.Broken(binder.name(name)));
        } else if (name != null) {
            declarations.defineBroken(binder.name(name), directive == Directive.VAR, binder.frame());
            line.others().forEach(other -> declarations.defineBroken(binder.name(other), false, binder.frame()));
        }
    }

    private static Problem unknown(SourceSite site) {
        String name = site.text().toLowerCase(Locale.ROOT);
        Advice foreign = ForeignSyntax.adviceFor(site.location(), false);
        return new Problem("unknown-name", site, "unknown directive " + site.text())
                .advice(
                        foreign != null
                                ? foreign
                                : Advice.didYouMean(
                                        site.location(),
                                        SpellingSuggester.nearest(
                                                name,
                                                Stream.of(Directive.values()).map(Directive::text))));
    }
}
