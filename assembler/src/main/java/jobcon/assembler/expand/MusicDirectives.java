package jobcon.assembler.expand;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import jobcon.assembler.asset.mml.Cursor;
import jobcon.assembler.asset.mml.Mistake;
import jobcon.assembler.asset.mml.MmlCompiler;
import jobcon.assembler.asset.mml.Score;
import jobcon.assembler.model.Content;
import jobcon.assembler.model.Item;
import jobcon.assembler.model.Origin;
import jobcon.assembler.model.Problem;
import jobcon.assembler.model.Site;
import jobcon.assembler.source.Location;
import jobcon.assembler.source.SourceFile;
import jobcon.assembler.syntax.Expr;
import jobcon.assembler.syntax.Limits;
import jobcon.spec.file.TextFile;
import jobcon.spec.isa.Size;
import org.jspecify.annotations.Nullable;

/** Expands {@code .music}, {@code .tune}, {@code .effect}, {@code .envelope} and {@code .wave}, which compile MML. */
final class MusicDirectives {
    private static final String SOUND_USAGE = "name, \"c d e\"";

    /** The work charged for an MML error, whose spelling suggestion may search all waves and envelopes. */
    private static final int STEPS_FOR_MISTAKE = 1_000;

    /** Turns mistakes in MML into the build's problems. */
    private final class Reporter implements Mistake.Listener {
        private final Function<Location, Site> sites;

        Reporter(Function<Location, Site> sites) {
            this.sites = sites;
        }

        @Override
        public void error(Mistake mistake) {
            expansion.problems.error(problem(mistake));
        }

        @Override
        public void warning(Mistake mistake) {
            expansion.problems.warning(problem(mistake));
        }

        private Problem problem(Mistake mistake) {
            Site site = sites.apply(mistake.at());
            expansion.unit.effort.spend(site, STEPS_FOR_MISTAKE);
            return new Problem(mistake.code(), site, mistake.text()).help(mistake.help());
        }
    }

    private final Expansion expansion;
    private final MmlCompiler compiler = new MmlCompiler();

    MusicDirectives(Expansion expansion) {
        this.expansion = expansion;
    }

    void file(Call call) {
        SourceFile file;
        try {
            file = read(call);
        } catch (Problem unreadable) {
            expansion.problems.error(unreadable);
            expansion.problems.sourceIsMissing();
            return;
        }
        Origin.Cause cause = new Origin.Cause(Origin.Cause.Kind.INCLUDE, "", call.site);
        Function<Location, Site> sites = at -> siteOf(at, call, cause);
        expansion.unit.compilersBefore.computeIfAbsent(file.absolutePath(), path -> compiler.copy());
        for (Score score : compiler.file(file, new Reporter(sites)).scores()) {
            Site site = sites.apply(score.at());
            expansion.problems.attempt(() -> emit(site, new Expr.Name<>(site, score.name()), score));
        }
    }

    private SourceFile read(Call call) {
        Expr.Text<Site> name = expansion.text(call.values(1, 1, "\"file.mml\"").get(0));
        FileFinder.Found found = expansion.files.find(name, Limits.FILE_BYTES);
        expansion.unit.effort.spend(
                call.site, Expansion.STEPS_TO_FIND_FILE + found.bytes().remaining());
        TextFile text = TextFile.decode(found.toArray());
        if (text.isBinary()) {
            throw new Problem("file", name.at(), name.plain() + " is not a text file").help(".music reads MML");
        }
        expansion.budget.tokens(call.site, text.text().length());
        return new SourceFile(found.path(), found.library(), text.lines());
    }

    void sound(Call call, boolean tune) {
        Expr.Name<Site> name = GraphicsDirectives.nameOf(call, SOUND_USAGE);
        Score score;
        try {
            Expr<Site> given = call.allOptions().get("priority");
            int usual = tune ? Score.TUNE : Score.USUAL_PRIORITY;
            int priority =
                    given == null ? usual : expansion.values.inRange(given, usual, Score.TOP_PRIORITY, "a priority");
            List<Cursor> voices = call.positional(2, Integer.MAX_VALUE, SOUND_USAGE).stream()
                    .skip(1)
                    .map(this::cursor)
                    .toList();
            score = compiler.strings(name.text(), name.at().location(), priority, voices, inSource(call));
        } catch (Problem problem) {
            expansion.output.label(name);
            throw problem;
        }
        emit(call.site, name, score);
    }

    void instrument(Call call, boolean wave, String usage) {
        Expr.Name<Site> name = GraphicsDirectives.nameOf(call, usage);
        compiler.instrument(name.text(), wave, cursor(call.values(2, 2, usage).get(1)), inSource(call));
    }

    private Cursor cursor(Expr<Site> string) {
        Expr.Text<Site> text = expansion.text(string);
        expansion.budget.tokens(string.at(), string instanceof Expr.Text ? 0 : Budget.tokensOf(text));
        Location quoted = text.at().location();
        return new Cursor(
                text.plain(), new Location(quoted.file(), quoted.line(), quoted.column() + 1, quoted.length() - 2));
    }

    private Reporter inSource(Call call) {
        return new Reporter(at -> siteOf(at, call, call.frame.cause()));
    }

    private static Site siteOf(Location at, Call call, Origin.@Nullable Cause cause) {
        return new Site(new Origin(at.file(), at.line(), "", call.frame.scope(), cause), at.column(), at.length());
    }

    private void emit(Site site, Expr.Name<Site> name, Score score) {
        expansion.output.label(name);
        Content bytes = new Content.Known(ByteBuffer.wrap(score.bytes().toArray()));
        expansion.output.data(new Item.Data(site, Size.BYTE, false, bytes));
        expansion.unit.scores.add(score);
    }
}
