package jobcon.assembler.expand;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import jobcon.assembler.asset.mml.CompiledSound;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.asset.mml.MmlDiagnostic;
import jobcon.assembler.asset.mml.MmlScanner;
import jobcon.assembler.model.DataContent;
import jobcon.assembler.model.LineOrigin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.SectionItem;
import jobcon.assembler.model.SourceSite;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.BuildLimits;
import jobcon.assembler.syntax.Expr;
import jobcon.spec.file.TextFile;
import jobcon.spec.isa.OperandSize;
import org.jspecify.annotations.Nullable;

/** Expands {@code .music}, {@code .tune}, {@code .effect}, {@code .envelope} and {@code .wave}, which compile MML. */
final class MusicDirectives {
    private static final String SOUND_USAGE = "name, \"c d e\"";

    /** The work charged for an MML error, whose spelling suggestion may search all waves and envelopes. */
    private static final int STEPS_FOR_MISTAKE = 1_000;

    /** Turns mistakes in MML into the build's problems. */
    private record Reporter(ExpansionContext expansion, Function<Location, SourceSite> sites)
            implements Consumer<MmlDiagnostic> {

        @Override
        public void accept(MmlDiagnostic mistake) {
            SourceSite site = sites.apply(mistake.at());
            expansion.workBudget.spend(site, STEPS_FOR_MISTAKE);
            Problem problem = new Problem(mistake.code(), site, mistake.text())
                    .help(mistake.help())
                    .fixes(mistake.fixes());
            if (mistake.isForeign()) {
                expansion.problems.sourceIsMissing();
            }
            if (mistake.isWarning()) {
                expansion.problems.warning(problem);
            } else {
                expansion.problems.error(problem);
            }
        }
    }

    private final ExpansionContext expansion;
    private final MmlCompiler compiler = new MmlCompiler();

    MusicDirectives(ExpansionContext expansion) {
        this.expansion = expansion;
    }

    void file(DirectiveCall call) {
        SourceFile file;
        try {
            file = read(call);
        } catch (Problem unreadable) {
            expansion.problems.error(unreadable);
            expansion.problems.sourceIsMissing();
            return;
        }
        LineOrigin.Cause cause = new LineOrigin.Cause(LineOrigin.Cause.Kind.INCLUDE, "", call.site);
        Function<Location, SourceSite> sites = at -> siteOf(at, call, cause);
        expansion.program.compilersBefore.computeIfAbsent(file.absolutePath(), path -> compiler.copy());
        expansion.program.mmlFiles.putIfAbsent(file.absolutePath(), file);
        for (CompiledSound score :
                compiler.file(file, new Reporter(expansion, sites)).scores()) {
            SourceSite site = sites.apply(score.at());
            expansion.problems.attempt(() -> emit(site, new Expr.Name<>(site, score.name()), score));
        }
    }

    private SourceFile read(DirectiveCall call) {
        Expr.Text<SourceSite> name = expansion.text(call.onlyValue("\"file.mml\""));
        FileFinder.Found found = expansion.files.find(name, BuildLimits.FILE_BYTES);
        expansion.workBudget.spend(
                call.site, ExpansionContext.STEPS_TO_FIND_FILE + found.bytes().remaining());
        TextFile text = TextFile.decode(found.toArray());
        if (text.isBinary()) {
            throw new Problem("file", name.at(), name.plain() + " is not a text file").help(".music reads MML");
        }
        expansion.budget.tokens(call.site, text.text().length());
        return new SourceFile(found.path(), found.library(), text.lines());
    }

    void sound(DirectiveCall call, boolean tune) {
        Expr.Name<SourceSite> name = GraphicsDirectives.nameOf(call, SOUND_USAGE);
        CompiledSound score;
        try {
            Expr<SourceSite> given = call.allOptions().get("priority");
            int usual = tune ? CompiledSound.TUNE : CompiledSound.DEFAULT_PRIORITY;
            int priority = given == null
                    ? usual
                    : expansion.values.inRange(given, usual, CompiledSound.MAX_PRIORITY, "a priority");
            List<MmlScanner> voices = call.positional(2, Integer.MAX_VALUE, SOUND_USAGE).stream()
                    .skip(1)
                    .map(this::scanner)
                    .toList();
            score = compiler.strings(name.text(), name.at().location(), priority, voices, inSource(call));
        } catch (Problem problem) {
            expansion.output.label(name);
            throw problem;
        }
        emit(call.site, name, score);
    }

    void instrument(DirectiveCall call, boolean wave, String usage) {
        Expr.Name<SourceSite> name = GraphicsDirectives.nameOf(call, usage);
        compiler.instrument(name.text(), wave, scanner(call.values(2, 2, usage).get(1)), inSource(call));
    }

    private MmlScanner scanner(Expr<SourceSite> string) {
        Expr.Text<SourceSite> text = expansion.text(string);
        expansion.budget.tokens(string.at(), string instanceof Expr.Text ? 0 : ExpansionBudget.tokensOf(text));
        Location quoted = text.at().location();
        return new MmlScanner(
                text.plain(), new Location(quoted.file(), quoted.line(), quoted.column() + 1, quoted.length() - 2));
    }

    private Reporter inSource(DirectiveCall call) {
        return new Reporter(expansion, at -> siteOf(at, call, call.frame.cause()));
    }

    private static SourceSite siteOf(Location at, DirectiveCall call, LineOrigin.@Nullable Cause cause) {
        return new SourceSite(
                new LineOrigin(at.file(), at.line(), "", call.frame.scope(), cause), at.column(), at.length());
    }

    private void emit(SourceSite site, Expr.Name<SourceSite> name, CompiledSound score) {
        expansion.output.label(name);
        DataContent bytes =
                new DataContent.RawBytes(ByteBuffer.wrap(score.bytes().toArray()));
        expansion.output.data(new SectionItem.Data(site, OperandSize.BYTE, false, bytes));
        expansion.program.scores.add(score);
    }
}
