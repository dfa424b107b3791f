package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import jobcon.assembler.facts.TestCase;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.BlockMatcher;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.SourceBlock;
import jobcon.assembler.syntax.SyntaxNode;
import jobcon.assembler.syntax.TokenizedLine;
import jobcon.spec.file.BoundedFile;
import jobcon.spec.machine.MachineTiming;

/** Collects the {@code .test} blocks, and expands them after everything else if the build is one of tests. */
final class TestDirectives {
    private static final int DEFAULT_FRAMES = 60 * MachineTiming.FRAMES_PER_SECOND;
    private static final int MOST_FRAMES = 100_000_000;
    private static final String USAGE = "\"what it shows\"";

    private record Declared(DirectiveCall call, Charmap charmap) {}

    private final ExpansionContext expansion;
    private final BlockDirectives blocks;
    private final TestStatements statements;
    private final SkippedCodeScanner skipped;
    private final List<Declared> declared = new ArrayList<>();
    private final Map<String, SourceSite> names = new HashMap<>();
    private final Map<SourceFile, Map<Integer, Integer>> endLines = new HashMap<>();

    TestDirectives(
            ExpansionContext expansion, BlockDirectives blocks, TestStatements statements, SkippedCodeScanner skipped) {
        this.expansion = expansion;
        this.blocks = blocks;
        this.statements = statements;
        this.skipped = skipped;
    }

    void declare(DirectiveCall call) {
        blocks.refuseNesting(call);
        expansion.program.declaresTests = true;
        expansion.output.skipTest();
        expansion.workBudget.spend(call.site, expansion.charmap.size());
        declared.add(new Declared(call, expansion.charmap.copy()));
        if (!expansion.inTests) {
            skipped.scan(call.node.body(), call.frame);
        }
    }

    void expandAll() {
        for (Declared test : List.copyOf(declared)) {
            expansion.charmap = test.charmap();
            expansion.values.invalidate();
            expansion.problems.attempt(() -> expand(test.call()));
        }
    }

    private void expand(DirectiveCall call) {
        List<TestCase> header = new ArrayList<>(1);
        call.check(() -> header.add(readHeader(call)));
        String title = header.isEmpty() ? "the test" : "test \"" + header.get(0).name() + "\"";
        Symbol.BlockSymbol block =
                new Symbol.BlockSymbol(new Expr.Name<>(call.site, title), Symbol.BlockSymbol.Kind.TEST);
        if (!call.frame.isTopLevel()) {
            call.site.origin().withCallers().forEach(origin -> expansion.pinnedFiles.add(origin.file()));
        }
        expansion.blocks.expand(call, block, (node, outer) -> {
            int end = endLine(outer.file(), node);
            header.forEach(test -> expansion.program.tests.put(
                    block,
                    outer.isTopLevel()
                            ? new TestCase(
                                    test.name(), test.file(), node.number(), end, test.input(), test.frameLimit())
                            : test));
            ExpansionFrame frame = outer.inside(block);
            statements.begin(siteOfLine(frame, node.number()));
            call.expandBody(node.body(), frame);
            statements.end(siteOfLine(frame, end));
        });
        block.workArea.complete = true;
    }

    private TestCase readHeader(DirectiveCall call) {
        Expr<SourceSite> written = call.positional(1, 1, USAGE).get(0);
        String name = expansion.text(written).plain();
        if (name.isBlank() || name.chars().anyMatch(Character::isISOControl)) {
            throw new Problem("argument", written.at(), "a test's name cannot be blank or hold a control character")
                    .help("write .test " + USAGE);
        }
        SourceSite first = names.putIfAbsent(name, written.at());
        if (first != null) {
            throw new Problem("duplicate", written.at(), "there is already a test named \"" + name + "\"")
                    .note(first, "it is here");
        }
        Map<String, Expr<SourceSite>> options = call.allOptions();
        Expr<SourceSite> frames = options.get("frames");
        // A test that a macro makes stands where the macro is called.
        List<LineOrigin> origins = call.site.origin().withCallers();
        LineOrigin place = origins.get(origins.size() - 1);
        return new TestCase(
                name,
                place.file().absolutePath(),
                place.line(),
                origins.size() == 1 ? endLine(call.frame.file(), call.node) : place.line(),
                Optional.ofNullable(options.get("input")).map(this::input),
                frames == null ? DEFAULT_FRAMES : expansion.values.inRange(frames, 0, MOST_FRAMES, "a test's frames"));
    }

    private Path input(Expr<SourceSite> name) {
        if (!blocks.hasMain()) {
            throw new Problem("block", name.at(), "the program has no .main to play this input");
        }
        return expansion.files.find(expansion.text(name), BoundedFile.LIMIT).identity();
    }

    private int endLine(SourceFile source, SyntaxNode test) {
        return endLines.computeIfAbsent(source, file -> {
                    Map<Integer, Integer> ends = new HashMap<>();
                    addEnds(BlockMatcher.match(file.lines(), TokenizedLine::of), ends);
                    return ends;
                })
                .getOrDefault(test.number(), test.number());
    }

    private static void addEnds(SourceBlock block, Map<Integer, Integer> ends) {
        ends.put(block.first(), block.last());
        block.children().forEach(child -> addEnds(child, ends));
    }

    private static SourceSite siteOfLine(ExpansionFrame frame, int number) {
        String line = frame.file().line(number);
        String code = line.strip();
        LineOrigin origin = new LineOrigin(frame.file(), number, code, frame.scope(), frame.cause());
        return new SourceSite(origin, line.indexOf(code) + 1, code.length());
    }
}
