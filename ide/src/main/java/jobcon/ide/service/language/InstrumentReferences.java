package jobcon.ide.service.language;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jobcon.assembler.Assembly;
import jobcon.assembler.syntax.Directive;
import jobcon.ide.service.language.highlight.ClassifiedLine;
import jobcon.ide.service.language.highlight.HighlightToken;
import jobcon.ide.service.text.TextRange;

/** The definitions and uses of one wave or envelope, in MML files and in MML strings. These names are no symbols. */
final class InstrumentReferences {
    private static final Pattern MENTION = Pattern.compile(
            "(?:(?<definition>(?:^|\\s)\\.?(?:wave|envelope)\\s++)|@)(?<name>\\w++)", Pattern.CASE_INSENSITIVE);

    /** @param place the name, without its {@code @} */
    private record Mention(String name, TextRange place, boolean defines) {}

    private final String name;
    private final List<SourceDocument> files;
    private final List<Mention> mentions = new ArrayList<>();

    private InstrumentReferences(String name, List<SourceDocument> files) {
        this.name = name;
        this.files = files;
        for (SourceDocument file : files) {
            for (int line = 1; line <= file.lineCount(); line++) {
                if (file.line(line).contains(name)) {
                    onLine(file, line).stream()
                            .filter(mention -> mention.name().equals(name))
                            .forEach(mentions::add);
                }
            }
        }
    }

    /** @param files the text being edited, then the other sources */
    static Optional<InstrumentReferences> at(SourceDocument source, int offset, Supplier<List<SourceDocument>> files) {
        int column = source.columnAt(offset) + 1;
        return onLine(source, source.lineAt(offset)).stream()
                .filter(mention -> mention.place().column() - (mention.defines() ? 0 : 1) <= column
                        && column <= mention.place().column() + mention.place().length())
                .reduce((left, right) -> right)
                .map(mention -> new InstrumentReferences(mention.name(), files.get()));
    }

    /** One in the edited text, if it has one. A built-in wave has none. */
    Optional<TextRange> definition() {
        return mentions.stream().filter(Mention::defines).map(Mention::place).findFirst();
    }

    /** The definition first. */
    List<TextRange> places() {
        return Stream.concat(definition().stream(), mentions.stream().map(Mention::place))
                .distinct()
                .toList();
    }

    RenameResult checkRenamable() {
        return definition().isEmpty() || places().stream().anyMatch(TextRange::isLibrary)
                ? new RenameResult.Refused("Only a wave or envelope that the program defines can be renamed.")
                : new RenameResult.Allowed(name, places());
    }

    RenameResult renameTo(String newName, Optional<Assembly> build) {
        RenameResult answer = checkRenamable();
        if (answer instanceof RenameResult.Refused || newName.equals(name)) {
            return answer;
        }
        if (!newName.matches("[A-Za-z_]\\w*")) {
            return new RenameResult.Refused(
                    "The name of a wave or envelope has only letters, digits and _, and starts with no digit.");
        }
        if (new InstrumentReferences(newName, files).definition().isPresent()) {
            return new RenameResult.Refused(newName + " is already a wave or envelope.");
        }
        return RenamePlanner.trialBuild(places(), newName, build, this::linesOf)
                .<RenameResult>map(RenameResult.Refused::new)
                .orElse(answer);
    }

    private List<String> linesOf(TextRange place) {
        return files.stream()
                .filter(file -> file.path().equals(place.file()))
                .findFirst()
                .orElseThrow()
                .file()
                .lines();
    }

    private static List<Mention> onLine(SourceDocument source, int line) {
        List<Mention> found = new ArrayList<>();
        Matcher match = MENTION.matcher(source.line(line));
        while (match.find()) {
            boolean defines = match.group("definition") != null;
            int start = match.start("name");
            if (isMusic(source, line, start, defines)) {
                String name = match.group("name");
                found.add(new Mention(name, new TextRange(source.path(), line, start + 1, name.length()), defines));
            }
        }
        return found;
    }

    private static boolean isMusic(SourceDocument source, int line, int column, boolean defines) {
        HighlightToken.Kind kind = source.tokens(line).stream()
                .filter(token -> column < token.end())
                .map(HighlightToken::kind)
                .findFirst()
                .orElse(HighlightToken.Kind.SPACE);
        if (source.isMml()) {
            return kind == (defines ? HighlightToken.Kind.DEFINITION : HighlightToken.Kind.LOCAL);
        }
        ClassifiedLine statement = source.classifiedLine(line);
        return defines
                ? (statement.is(Directive.WAVE) || statement.is(Directive.ENVELOPE))
                        && statement.wordAt(column) == statement.head() + 1
                : (statement.is(Directive.TUNE) || statement.is(Directive.EFFECT))
                        && kind == HighlightToken.Kind.STRING;
    }
}
