package jobcon.assembler.expand;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jobcon.assembler.model.BuildAborted;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Scope;
import jobcon.assembler.model.Site;
import jobcon.assembler.model.Symbol;
import jobcon.assembler.model.Unit;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Columns;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.FileParser;
import jobcon.assembler.syntax.Limits;
import jobcon.assembler.syntax.Line;
import jobcon.assembler.syntax.LineParser;
import jobcon.assembler.syntax.Mistake;
import jobcon.assembler.syntax.Node;
import jobcon.assembler.syntax.RoughCount;
import jobcon.spec.file.TextFile;
import org.jspecify.annotations.Nullable;

/** Parses and expands whole files: the main one, the {@code -D} constants, and each {@code .include}. */
final class Includes {
    private final Expansion expansion;
    private final Expander expander;
    private final LineParser parser;
    private final Set<Path> included = new HashSet<>();
    /** Applies the limits to the unexpanded source as well, because a file is parsed before it is expanded. */
    private final Budget asWritten;

    private long bytes;
    private long lines;
    private int depth;

    Includes(Expansion expansion, Expander expander, LineParser parser) {
        this.expansion = expansion;
        this.expander = expander;
        this.parser = parser;
        asWritten = new Budget();
    }

    void defines(Map<String, String> defines) {
        List<String> lines = new ArrayList<>();
        defines.forEach((name, value) -> lines.add(name + " = " + (value.isBlank() ? "1" : value)));
        SourceFile file = new SourceFile(Unit.COMMAND_LINE, false, lines);
        Frame frame = new Frame(file, Scope.ofFile(null), null, Map.of(), null);
        for (Node node : parse(frame)) {
            if (node.line().labels().isEmpty() && !node.line().code().startsWith(".")) {
                expander.expand(List.of(node), frame);
            } else {
                Site site = frame.origin(node).at(new Columns(1, 1));
                expansion.problems.error(new Problem("syntax", site, "expected NAME=VALUE after -D"));
            }
        }
    }

    /** Expands the main file, and returns the site of the file as a whole. */
    Site main(Path path) {
        Site site = Site.of(new SourceFile(path, false, List.of()));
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

    void include(Call call) {
        FileFinder.Found found;
        try {
            Expr.Text<Site> name =
                    expansion.text(call.values(1, 1, "\"file.asm\"").get(0));
            expansion.unit.effort.spend(call.site, Expansion.STEPS_TO_FIND_FILE);
            found = expansion.files.find(name, Limits.FILE_BYTES);
        } catch (Problem unreadable) {
            expansion.problems.error(unreadable);
            expansion.problems.sourceIsMissing();
            return;
        }
        if (!included.add(found.identity())) {
            return;
        }
        if (++depth > Limits.INCLUDE_DEPTH) {
            throw expansion.budget.stop(call.site, "includes are nested more than " + Limits.INCLUDE_DEPTH + " deep");
        }
        expand(found, call.site, call.block(), new Origin.Cause(Origin.Cause.Kind.INCLUDE, "", call.site));
        depth--;
    }

    private void expand(
            FileFinder.Found found, Site site, Symbol.@Nullable BlockName block, Origin.@Nullable Cause cause) {
        bytes += found.bytes().remaining();
        if (bytes > Limits.BUILD_BYTES) {
            throw expansion.budget.stop(site, "the sources come to more than " + (Limits.BUILD_BYTES >> 20) + " MiB");
        }
        TextFile text = TextFile.decode(found.toArray());
        lines += text.text().lines().count();
        if (lines > Limits.LINES) {
            throw expansion.budget.stop(site, "the sources have more than " + Limits.grouped(Limits.LINES) + " lines");
        }
        SourceFile file = new SourceFile(found.path(), found.library(), text.lines());
        if (text.isBinary()) {
            Problem binary = new Problem("file", cause == null ? Site.of(file) : site, file + " is not a text file");
            throw new BuildAborted(binary.help(cause == null ? null : "take in its bytes with .incbin"));
        }
        Frame frame = new Frame(file, Scope.ofFile(block), cause, Map.of(), null);
        if (!asWritten.hasRoomFor(file.lines().size(), text.text().length())) {
            checkRoughly(frame);
        }
        List<Node> nodes = parse(frame);
        expansion.output.inFile(file, () -> expander.expand(nodes, frame));
    }

    /** Rejects an oversized file from an estimate, because parsing up to the limit would take seconds. */
    private void checkRoughly(Frame frame) {
        Budget trial = asWritten.copy();
        List<String> text = frame.file().lines();
        for (int line = 1; line <= text.size(); line++) {
            int tokens = RoughCount.tokensIn(text.get(line - 1));
            if (tokens > 0) {
                Site site = site(frame, line, new Columns(1, 1));
                trial.statement(site);
                trial.tokens(site, Math.min(tokens, Limits.LINE_TOKENS));
            }
        }
    }

    private static Site site(Frame frame, int line, Columns columns) {
        return new Origin(frame.file(), line, "", frame.scope(), frame.cause()).at(columns);
    }

    private List<Node> parse(Frame frame) {
        return FileParser.parse(frame.file().lines(), parser, new FileParser.Listener() {
            @Override
            public void read(int number, Line line) {
                Site site = site(frame, number, new Columns(1, 1));
                asWritten.statement(site);
                asWritten.tokens(site, line.tokens().countWithoutCommas());
            }

            @Override
            public void mistake(int line, Mistake mistake) {
                Problem problem = new Problem(mistake.code(), site(frame, line, mistake.at()), mistake.message())
                        .help(mistake.help());
                if (mistake.code().equals("limit")) {
                    throw new BuildAborted(problem);
                }
                expansion.problems.error(problem);
            }
        });
    }
}
