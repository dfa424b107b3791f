package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import jobcon.assembler.model.BuildAborted;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.LocalScope;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.ProgramBuilder;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.ColumnRange;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.FileParser;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.ParsedLine;
import jobcon.assembler.syntax.SyntaxError;
import jobcon.assembler.syntax.SyntaxNode;
import jobcon.assembler.syntax.TokenCountEstimate;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/** Parses and expands whole files: the main one, the {@code -D} constants, and each {@code .include}. */
final class IncludeExpander {
    /** The latest version of each of the program's own files, by its absolute path. */
    final Map<Path, ParsedFile> parsedFiles = new LinkedHashMap<>();

    private final ExpansionContext expansion;
    private final Expander expander;
    private final LineParser parser;
    private final Set<Path> included = new HashSet<>();
    /** Applies the limits to the unexpanded source as well, because a file is parsed before it is expanded. */
    private final ExpansionBudget asWritten = new ExpansionBudget();

    private long bytes;
    private long lines;
    private int depth;

    IncludeExpander(ExpansionContext expansion, Expander expander, LineParser parser) {
        this.expansion = expansion;
        this.expander = expander;
        this.parser = parser;
    }

    void defines(Map<String, String> defines) {
        List<String> lines = new ArrayList<>();
        defines.forEach((name, value) -> lines.add(name + " = " + (value.isBlank() ? "1" : value)));
        SourceFile file = new SourceFile(ProgramBuilder.COMMAND_LINE, false, lines);
        ExpansionFrame frame = new ExpansionFrame(file, LocalScope.ofFile(null), null, Map.of(), null);
        for (SyntaxNode node : parse(frame, expansion.problems::error)) {
            if (node.line().labels().isEmpty() && !node.line().code().startsWith(".")) {
                expander.expand(List.of(node), frame);
            } else {
                SourceSite site = frame.origin(node).at(new ColumnRange(1, 1));
                expansion.problems.error(new Problem("syntax", site, "expected NAME=VALUE after -D"));
            }
        }
    }

    /** Expands the main file, and returns the site of the file as a whole. */
    SourceSite main(Path path) {
        SourceSite site = SourceSite.of(new SourceFile(path, false, List.of()));
        FileFinder.Found found;
        try {
            found = expansion.files.main(path, site);
        } catch (Problem unreadable) {
            throw new BuildAborted(unreadable);
        }
        included.add(expansion.files.identityOfMain(path));
        expand(found, site, null, null);
        return site;
    }

    /** Expands a file of the tests folder, unless another file has included it. */
    void testFile(Path path) {
        SourceSite site = SourceSite.of(new SourceFile(path, false, List.of()));
        FileFinder.Found found = expansion.files.main(path, site);
        if (included.add(found.identity())) {
            expand(found, site, null, null);
        }
    }

    void include(DirectiveCall call) {
        FileFinder.Found found;
        try {
            Expr.Text<SourceSite> name = expansion.text(call.onlyValue("\"file.asm\""));
            expansion.workBudget.spend(call.site, ExpansionContext.STEPS_TO_FIND_FILE);
            found = expansion.files.findSource(name);
        } catch (Problem unreadable) {
            expansion.problems.error(unreadable);
            expansion.problems.sourceIsMissing();
            return;
        }
        if (!included.add(found.identity())) {
            return;
        }
        if (++depth > BuildLimits.INCLUDE_DEPTH) {
            throw BuildAborted.limit(call.site, "includes are nested more than " + BuildLimits.INCLUDE_DEPTH + " deep");
        }
        expand(found, call.site, call.block(), new LineOrigin.Cause(LineOrigin.Cause.Kind.INCLUDE, "", call.site));
        depth--;
    }

    private void expand(
            FileFinder.Found found,
            SourceSite site,
            Symbol.@Nullable BlockSymbol block,
            LineOrigin.@Nullable Cause cause) {
        TextFile text = decode(found.toArray(), site);
        SourceFile file =
                expansion.forwardMacros.canonical(new SourceFile(found.path(), found.library(), text.lines()));
        if (text.isBinary()) {
            Problem binary =
                    new Problem("file", cause == null ? SourceSite.of(file) : site, file + " is not a text file");
            throw new BuildAborted(binary.help(cause == null ? null : "take in its bytes with .incbin"));
        }
        ExpansionFrame frame =
                new ExpansionFrame(file, LocalScope.ofFile(block, expansion.inTests), cause, Map.of(), null);
        checkRoughly(frame, text);
        List<SyntaxNode> nodes = parse(frame, expansion.problems::error);
        if (!found.library()) {
            parsedFiles.put(found.identity(), new ParsedFile(frame, nodes, List.of()));
        }
        if (block == null) {
            expansion.forwardMacros.recordTopLevel(file, nodes);
        }
        expansion.output.inFile(file, () -> expander.expand(nodes, frame));
    }

    /**
     * Parses a new version of a file. Every version counts towards the limits, so they bound the memory that the
     * earlier versions take, and are reached no later than in a build from nothing.
     */
    ParsedFile parseEdited(ParsedFile earlier, byte[] content) {
        ExpansionFrame before = earlier.frame();
        TextFile text = decode(content, SourceSite.of(before.file()));
        FullBuildNeeded.unless(!text.isBinary(), "the file is not text");
        SourceFile file = new SourceFile(before.file().path(), false, text.lines());
        ExpansionFrame frame = new ExpansionFrame(file, before.scope(), before.cause(), Map.of(), null);
        checkRoughly(frame, text);
        List<Problem> errors = new ArrayList<>();
        return new ParsedFile(frame, parse(frame, errors::add), errors);
    }

    private TextFile decode(byte[] content, SourceSite site) {
        bytes += content.length;
        if (bytes > BuildLimits.BUILD_BYTES) {
            throw BuildAborted.limit(site, "the sources come to more than " + (BuildLimits.BUILD_BYTES >> 20) + " MiB");
        }
        TextFile text = TextFile.decode(content);
        lines += text.text().lines().count();
        if (lines > BuildLimits.LINES) {
            throw BuildAborted.limit(
                    site, "the sources have more than " + BuildLimits.grouped(BuildLimits.LINES) + " lines");
        }
        return text;
    }

    /** Rejects an oversized file from an estimate, because parsing up to the limit would take seconds. */
    private void checkRoughly(ExpansionFrame frame, TextFile content) {
        if (asWritten.hasRoomFor(frame.file().lines().size(), content.text().length())) {
            return;
        }
        ExpansionBudget trial = asWritten.copy();
        List<String> text = frame.file().lines();
        for (int line = 1; line <= text.size(); line++) {
            int tokens = TokenCountEstimate.tokensIn(text.get(line - 1));
            if (tokens > 0) {
                SourceSite site = site(frame, line, new ColumnRange(1, 1));
                trial.statement(site);
                trial.tokens(site, Math.min(tokens, BuildLimits.LINE_TOKENS));
            }
        }
    }

    private static SourceSite site(ExpansionFrame frame, int line, ColumnRange columns) {
        return new LineOrigin(frame.file(), line, "", frame.scope(), frame.cause()).at(columns);
    }

    private List<SyntaxNode> parse(ExpansionFrame frame, Consumer<Problem> errors) {
        return FileParser.parse(frame.file().lines(), parser, new FileParser.Listener() {
            @Override
            public void read(int number, ParsedLine line) {
                SourceSite site = site(frame, number, new ColumnRange(1, 1));
                asWritten.statement(site);
                asWritten.tokens(site, line.tokens().countWithoutCommas());
            }

            @Override
            public void error(int line, SyntaxError mistake) {
                Problem problem =
                        new Problem(mistake.code, site(frame, line, mistake.at), mistake.message).help(mistake.help);
                problem.fixes(mistake.fixesAt(problem.site().location()));
                if (mistake.code.equals("limit")) {
                    throw new BuildAborted(problem);
                }
                errors.accept(problem);
            }
        });
    }
}
